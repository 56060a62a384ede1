[M2] (Rainbow Life)
#R B36/S23:T40,30
#G 9
#C rainbow:version 1
#C rainbow:inherit vivid
#C rainbow:palette ffff00,008000,0000ff,ff0000,ffffff*2,ffa500,ee82ee,
#C rainbow:palette 00008b,ff00ff
#C rainbow:palette-name classic
#C rainbow:after-images 5
#C rainbow:checksum be5dd1c
#C rainbow:rgb H4sIAAAAAAAAAx2PMUuCYRSFn9VfEU0N/YDW5rZo7AdIUFuDQ4tQ0RA
#C rainbow:rgb J7UFTk0OUCREkEgUZSokUHxERLS4igRCE9fS+F85wD/ecc+/5wh+c4C
#C rainbow:rgb ++oniHH9jBvUxPXOYpDwN3cYhjGnKTdH08wz+s4icu4CKPMkqrS5ziC
#C rainbow:rgb J8jcR/vkXXZklNZk0NcwgK3eUiKc+zhhTQoEu1KUYvUazmSHcHSsWzK
#C rainbow:rgb JEdODbO8yFDaUpb30FY8wDmcx438kivpdKuFV9H0Nmp+Z29VxlKXmrx
#C rainbow:rgb FVNMZnA2wGuib67b/AcTsS3ImAQAA
$$$$$$....*$...**$
..*$..***$...*****$.....***$$......*$.....*$...*.*$
$$*..*$*...*$.*..*$...*$$***$
4 1 0 2 3
5 0 0 0 4
6 0 0 0 5
$$$$$$....**$...*..*$
$...*.*$$$......**$.......*$....*$...*$
$....*$**$.***.*$**..*$**$.*$
4 7 0 8 9
5 0 0 10 0
6 0 0 11 0
...***.*$....*$
*..***$..*$.*....*$.*$..*..*$...**$*..**$..*.*$
...*$
4 13 14 0 15
5 0 16 0 0
6 0 17 0 0
......*$..*$.*...*$.*$.*$.*.....*$..*..**$..***$
$$....***$$.*$.*$
...*.*$....*$
4 19 20 21 0
5 22 0 0 0
6 23 0 0 0
7 6 12 18 24
