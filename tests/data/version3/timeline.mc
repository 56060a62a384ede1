[M2] (Rainbow Life)
#R B3/S23
#G 25
#C rainbow:version 3
#C rainbow:inherit average
#C rainbow:checksum 10d92092
#C rainbow:rgb H4sIAAAAAAAAA/vPwPB/IBAyDwDAt2KRhAAAAA==
#C rainbow:timeline H4sIAAAAAAAAA61STW/UMBC9+1d4RW4kWnvs2DFSDk2h2wpUls
#C rainbow:timeline IB9RZvnGxEG0Oy24V/j8fZil1x6KWWPB/v+WPm2T9HN7lhRyGn
#C rainbow:timeline WUEzSSux/AqCTLt63FGuNHlz+f3u0we69lPJUhZSOtb9YP3h3Z
#C rainbow:timeline Mbp94PlJ+C/bB1Y7+jdWDrzp1Sm63b/Jj2j9Tkhucml01tVc02
#C rainbow:timeline m7NF/sGPtG1ZGOQ3LalO6Z/gRErH/YML0bFC6xMRJniwwi+Ia3
#C rainbow:timeline rsQp3Wm/E043TlhpK/TuEN04yDa1QLwgh3VvjYWXotp5uL57F8
#C rainbow:timeline Wh/Wl+1t199Xh/fL28e39X2HRFnGxoQ4dvZfa2C9sOCT0FhwGI
#C rainbow:timeline X8HxQRsNonMqSgEsERiXZBrNv2Q0MlmDMpBEszHbWQr6MFL6Bl
#C rainbow:timeline dcta3jBnmH5Zi2p59flqtV99uaiubz7++tZVKEbUQsFRC3OihY
#C rainbow:timeline piiNhkmMkx8vjygMKgKoB/gAXChClnykcBZ8G4wQ2WgNeISCTC
#C rainbow:timeline Kl6gg6hlPBXmHciBxEj5iOERKliFFAlWR0jH+9EW8UnwQPByvj
#C rainbow:timeline R/znEP53OF0nOGUUgJyPBv8yK+4+wX5C+gmxOBigMAAA==
$$$$$$..***$.**....*$
4 0 0 0 1
5 0 0 0 2
6 0 0 0 3
$$$....**$..*..*$.***$$*.*$
$$$.*$..*$...*$*..*$
4 0 0 5 6
5 0 0 7 0
6 0 0 8 0
**..*$.*$..**$......*$
4 0 10 0 0
5 0 11 0 0
6 0 12 0 0
.....*.*$*....***$......**$
***$**$
4 14 15 0 0
$$$$$......**$......**$
4 0 0 0 17
5 16 0 0 18
6 19 0 0 0
7 4 9 13 20
