[M2] (Rainbow Life)
#R Walker
#C rainbow:version 2
#C rainbow:table H4sIAAAAAAAAAyWOQWvCQBCF7+9XDPEaQrLFiyBsalMQohG11FuZ2
#C rainbow:table EWDZhd2l0oR/7uZ+AYe8817h9Hbr7qib75ejMcy0m3YAhkOMYPel+
#C rainbow:table 91BfsTIkcTZm+wpjudW+fPzv3OnDUfXW9s6JzlK8J/35vou6Fohwh
#C rainbow:table /7Inn9zwtUvUYqZ3f+QE5cFpAvE0V9KKpm+0OBanplHLKocSFoNfl
#C rainbow:table qpLo9npQUfR8vEAvF816h8NmhUSRTJEgKelIk89RA2VC+SjJMrEyw
#C rainbow:table RPnd5Ig8QAAAA==
#C rainbow:inherit average
#C rainbow:palette ff0000
#C rainbow:palette-name red
#C rainbow:checksum 49df8d2a
#C rainbow:color ff0000
1 0 0 2 1
2 0 0 1 0
3 0 0 2 0
4 0 0 3 0
5 0 0 4 0
6 0 0 5 0
7 0 6 0 0
