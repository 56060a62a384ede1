<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>Life</source>
        <translation>生命游戏</translation>
    </message>
    <message>
        <source>Conway&apos;s rule: soups boil down to still lifes, blinkers and gliders.</source>
        <translation>康威的规则：随机汤最终沉淀为静物、信号灯和滑翔机。</translation>
    </message>
    <message>
        <source>HighLife</source>
        <translation>HighLife</translation>
    </message>
    <message>
        <source>Much like Life, with a small pattern that copies itself.</source>
        <translation>很像生命游戏，但有一个能自我复制的小图案。</translation>
    </message>
    <message>
        <source>Day &amp; Night</source>
        <translation>昼与夜</translation>
    </message>
    <message>
        <source>Live and dead regions behave alike, and their coasts seethe.</source>
        <translation>活区域与死区域行为相同，交界处翻腾不息。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Every cell dies at once, yet almost anything explodes.</source>
        <translation>每个细胞都立即死亡，但几乎任何图案都会爆发。</translation>
    </message>
    <message>
        <source>Life without Death</source>
        <translation>不死生命</translation>
    </message>
    <message>
        <source>Ink blots that spread and shoot out ladders.</source>
        <translation>不断扩散并伸出梯子的墨迹。</translation>
    </message>
    <message>
        <source>2x2</source>
        <translation>2x2</translation>
    </message>
    <message>
        <source>Patterns made of 2×2 blocks stay made of them.</source>
        <translation>由 2×2 方块组成的图案始终由这种方块组成。</translation>
    </message>
    <message>
        <source>34 Life</source>
        <translation>34 Life</translation>
    </message>
    <message>
        <source>Small patterns oscillate, and large ones boil for ever.</source>
        <translation>小图案会振荡，大图案则永远沸腾。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Grows into winding corridors.</source>
        <translation>长成蜿蜒的走廊。</translation>
    </message>
    <message>
        <source>Mazectric</source>
        <translation>Mazectric</translation>
    </message>
    <message>
        <source>A maze with longer, straighter corridors.</source>
        <translation>走廊更长、更直的迷宫。</translation>
    </message>
    <message>
        <source>Maze with Mice</source>
        <translation>有老鼠的迷宫</translation>
    </message>
    <message>
        <source>A maze in which stray cells run up and down the corridors.</source>
        <translation>零散的细胞在迷宫走廊里来回奔跑。</translation>
    </message>
    <message>
        <source>Morley</source>
        <translation>Morley</translation>
    </message>
    <message>
        <source>Settles quickly, and is rich in slow spaceships.</source>
        <translation>很快稳定，并有许多慢速飞船。</translation>
    </message>
    <message>
        <source>Diamoeba</source>
        <translation>Diamoeba</translation>
    </message>
    <message>
        <source>Solid diamonds with restless edges.</source>
        <translation>边缘躁动不安的实心菱形。</translation>
    </message>
    <message>
        <source>Replicator</source>
        <translation>复制子</translation>
    </message>
    <message>
        <source>Every pattern turns into copies of itself.</source>
        <translation>任何图案都会变成自身的多个副本。</translation>
    </message>
    <message>
        <source>Fredkin</source>
        <translation>Fredkin</translation>
    </message>
    <message>
        <source>Copies every pattern, and keeps the original too.</source>
        <translation>复制任何图案，同时保留原件。</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚</translation>
    </message>
    <message>
        <source>Slow growth with a porous texture.</source>
        <translation>缓慢生长，质地多孔。</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Regions merge and their borders grow smooth.</source>
        <translation>区域相互合并，边界逐渐平滑。</translation>
    </message>
    <message>
        <source>LongLife</source>
        <translation>LongLife</translation>
    </message>
    <message>
        <source>Small patterns oscillate with very long periods.</source>
        <translation>小图案以极长的周期振荡。</translation>
    </message>
    <message>
        <source>DryLife</source>
        <translation>DryLife</translation>
    </message>
    <message>
        <source>Looks like Life, but large soups never calm down.</source>
        <translation>看似生命游戏，但大片随机汤永不平静。</translation>
    </message>
    <message>
        <source>Pedestrian Life</source>
        <translation>Pedestrian Life</translation>
    </message>
    <message>
        <source>Close to Life, with spaceships of its own that move obliquely.</source>
        <translation>接近生命游戏，有独特的斜向飞船。</translation>
    </message>
    <message>
        <source>Amoeba</source>
        <translation>变形虫</translation>
    </message>
    <message>
        <source>Chaotic blobs, balanced between growing and shrinking.</source>
        <translation>在生长与收缩之间保持平衡的混沌团块。</translation>
    </message>
    <message>
        <source>Assimilation</source>
        <translation>同化</translation>
    </message>
    <message>
        <source>Blobs harden into lasting diamonds.</source>
        <translation>团块凝固成持久的菱形。</translation>
    </message>
    <message>
        <source>Coagulations</source>
        <translation>凝结</translation>
    </message>
    <message>
        <source>Spreading chaos that leaves solid clots behind.</source>
        <translation>不断蔓延的混沌，身后留下凝块。</translation>
    </message>
    <message>
        <source>Gnarl</source>
        <translation>Gnarl</translation>
    </message>
    <message>
        <source>A single cell grows into intricate squares.</source>
        <translation>单个细胞长成繁复的方形。</translation>
    </message>
    <message>
        <source>Serviettes</source>
        <translation>餐巾</translation>
    </message>
    <message>
        <source>Small symmetric seeds grow into lace.</source>
        <translation>对称的小种子长成花边。</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>污渍</translation>
    </message>
    <message>
        <source>Blots that spread for a while and then dry.</source>
        <translation>扩散一阵后便干涸的斑点。</translation>
    </message>
    <message>
        <source>Walled Cities</source>
        <translation>围城</translation>
    </message>
    <message>
        <source>Busy towns inside still walls.</source>
        <translation>静止城墙内的繁忙城镇。</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Each cell joins the local majority, and the map soon freezes.</source>
        <translation>每个细胞都追随周围的多数，版图很快冻结。</translation>
    </message>
    <message>
        <source>AntiLife</source>
        <translation>AntiLife</translation>
    </message>
    <message>
        <source>Life with live and dead exchanged; the cells shown are the holes.</source>
        <translation>生死互换的生命游戏；显示的细胞是空洞。</translation>
    </message>
    <message>
        <source>tlife</source>
        <translation>tlife</translation>
    </message>
    <message>
        <source>A cousin of Life in which the T-tetromino is a spaceship.</source>
        <translation>生命游戏的近亲，其中 T 形四格骨牌是飞船。</translation>
    </message>
    <message>
        <source>Just Friends</source>
        <translation>Just Friends</translation>
    </message>
    <message>
        <source>Two parents give birth, unless they stand side by side.</source>
        <translation>两个亲代可产生后代，除非它们紧挨在一起。</translation>
    </message>
    <message>
        <source>Hexagonal Life</source>
        <translation>六边形生命游戏</translation>
    </message>
    <message>
        <source>On a honeycomb, soups thin out into small spinning oscillators.</source>
        <translation>在蜂窝网格上，随机汤稀疏成旋转的小振荡器。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>A single cell grows into a six-sided crystal.</source>
        <translation>单个细胞长成六角晶体。</translation>
    </message>
    <message>
        <source>Diamond Lace</source>
        <translation>菱形花边</translation>
    </message>
    <message>
        <source>With four neighbours, single cells grow into patterned diamonds.</source>
        <translation>只有四个邻居时，单个细胞长成带花纹的菱形。</translation>
    </message>
    <message>
        <source>Rule 30</source>
        <translation>规则 30</translation>
    </message>
    <message>
        <source>One-dimensional: a triangle of chaos hangs from each cell.</source>
        <translation>一维：每个细胞下方垂着一个混沌三角形。</translation>
    </message>
    <message>
        <source>Rule 90</source>
        <translation>规则 90</translation>
    </message>
    <message>
        <source>One-dimensional: each cell draws a Sierpiński triangle.</source>
        <translation>一维：每个细胞画出一个谢尔宾斯基三角形。</translation>
    </message>
    <message>
        <source>Rule 110</source>
        <translation>规则 110</translation>
    </message>
    <message>
        <source>One-dimensional, and able to compute anything.</source>
        <translation>一维，且能进行任何计算。</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain</source>
        <translation>布赖恩之脑</translation>
    </message>
    <message>
        <source>Cells fire and then rest; nearly everything flies.</source>
        <translation>细胞先激发后休息；几乎一切都在飞。</translation>
    </message>
    <message>
        <source>Star Wars</source>
        <translation>星球大战</translation>
    </message>
    <message>
        <source>Fleets of ships stream between fortresses.</source>
        <translation>舰队在堡垒之间川流不息。</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Small shapes hop about and collide.</source>
        <translation>小图形四处跳跃、相互碰撞。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Bursts with long, fading tails.</source>
        <translation>拖着渐隐长尾的绽放。</translation>
    </message>
    <message>
        <source>Bombers</source>
        <translation>轰炸机</translation>
    </message>
    <message>
        <source>Fast ships that drop long trails.</source>
        <translation>留下长长尾迹的快速飞船。</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Thick flows with a glowing crust.</source>
        <translation>带着炽热外壳的黏稠流体。</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Waves curl up around their loose ends.</source>
        <translation>波绕着自己的断端卷起。</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Slow fronts that wind into whirlpools.</source>
        <translation>缓慢的波前盘绕成漩涡。</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>棍棒</translation>
    </message>
    <message>
        <source>Ships build straight walls and run along them.</source>
        <translation>飞船筑起直墙并沿墙行进。</translation>
    </message>
    <message>
        <source>Bosco&apos;s Rule</source>
        <translation>Bosco 规则</translation>
    </message>
    <message>
        <source>Range 5: round, hollow bugs crawl about.</source>
        <translation>范围 5：圆形空心的虫子四处爬行。</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>华夫饼</translation>
    </message>
    <message>
        <source>Range 7: blobs grow with a waffled surface.</source>
        <translation>范围 7：团块生长，表面呈华夫格纹。</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>星球</translation>
    </message>
    <message>
        <source>Range 8: pulsing discs that look like planets.</source>
        <translation>范围 8：形似行星的脉动圆盘。</translation>
    </message>
    <message>
        <source>Majorly</source>
        <translation>Majorly</translation>
    </message>
    <message>
        <source>Range 7: a vote that leaves smooth continents.</source>
        <translation>范围 7：投票后留下平滑的大陆。</translation>
    </message>
    <message>
        <source>Life as a Kernel</source>
        <translation>卷积核形式的生命游戏</translation>
    </message>
    <message>
        <source>Life written as an image filter, with weights that you can change.</source>
        <translation>写成图像滤镜的生命游戏，权重可以修改。</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>高斯帕滑翔机枪</translation>
    </message>
    <message>
        <source>Guns and growth</source>
        <translation>枪与增长</translation>
    </message>
    <message>
        <source>Sends out a glider every 30 generations, which proved that a pattern can grow for ever.</source>
        <translation>每 30 代发射一架滑翔机，由此证明图案可以无限增长。</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Simkin 滑翔机枪</translation>
    </message>
    <message>
        <source>Blocks pass a flame round a loop, and a glider leaves every 120 generations.</source>
        <translation>方块沿环路传递火焰，每 120 代飞出一架滑翔机。</translation>
    </message>
    <message>
        <source>Ten-cell infinite growth</source>
        <translation>十细胞无限增长</translation>
    </message>
    <message>
        <source>Ten cells become an engine that lays eight blocks every 288 generations.</source>
        <translation>十个细胞变成一台引擎，每 288 代铺下八个方块。</translation>
    </message>
    <message>
        <source>Five-by-five infinite growth</source>
        <translation>5×5 无限增长</translation>
    </message>
    <message>
        <source>The same block-laying engine, from a seed that fits in a 5×5 square.</source>
        <translation>同样的铺块引擎，种子可放入 5×5 的方格。</translation>
    </message>
    <message>
        <source>One-row infinite growth</source>
        <translation>单行无限增长</translation>
    </message>
    <message>
        <source>A single row that launches two block-laying engines.</source>
        <translation>仅一行细胞就能发射两台铺块引擎。</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>The smallest spaceship: one cell diagonally every 4 generations.</source>
        <translation>最小的飞船：每 4 代沿对角线移动一格。</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>轻型飞船</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at half the speed of light.</source>
        <translation>最小的直行飞船，速度为光速的一半。</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>中型飞船</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, with a spark beneath it.</source>
        <translation>比轻型飞船长一格，下方带一个火花。</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>重型飞船</translation>
    </message>
    <message>
        <source>The longest of the family that can fly without an escort.</source>
        <translation>该系列中无需护航即可飞行的最长飞船。</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Loafer</translation>
    </message>
    <message>
        <source>Pushes a loaf along, one cell every 7 generations.</source>
        <translation>推着一个面包前进，每 7 代一格。</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>铜头蛇</translation>
    </message>
    <message>
        <source>Small and slow, at one cell in 10 generations, and overlooked for decades.</source>
        <translation>又小又慢，每 10 代一格，几十年都未被发现。</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>Covers two cells in every 7 generations.</source>
        <translation>每 7 代前进两格。</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Schick 引擎</translation>
    </message>
    <message>
        <source>Two ships tow a flame that flares every 12 generations.</source>
        <translation>两艘飞船拖着一团每 12 代闪耀一次的火焰。</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>加拿大雁</translation>
    </message>
    <message>
        <source>A glider that pulls a long body behind it.</source>
        <translation>身后拖着长长身躯的滑翔机。</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>An arrowhead that moves one cell in 3 generations.</source>
        <translation>每 3 代移动一格的箭头。</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R 形五格骨牌</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>长寿图案</translation>
    </message>
    <message>
        <source>Five cells that take 1,103 generations to settle, and throw off six gliders.</source>
        <translation>五个细胞历经 1,103 代才稳定，并放出六架滑翔机。</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡子</translation>
    </message>
    <message>
        <source>Seven cells that grow for 5,206 generations.</source>
        <translation>七个细胞持续生长 5,206 代。</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>顽固者</translation>
    </message>
    <message>
        <source>Struggles on for 130 generations, and leaves nothing.</source>
        <translation>挣扎 130 代后消失得无影无踪。</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B 形七格骨牌</translation>
    </message>
    <message>
        <source>Surges forward, and settles after 148 generations.</source>
        <translation>向前涌动，148 代后稳定。</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>π 形七格骨牌</translation>
    </message>
    <message>
        <source>A symmetric blast that lasts 173 generations.</source>
        <translation>持续 173 代的对称爆炸。</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>赫歇尔</translation>
    </message>
    <message>
        <source>The signal in most Life circuits; left alone, it settles after 128 generations.</source>
        <translation>大多数生命游戏电路中的信号；不加干预则在 128 代后稳定。</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>雷鸟</translation>
    </message>
    <message>
        <source>Two short bars that spread their wings for about 240 generations.</source>
        <translation>两根短条展翅约 240 代。</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>世纪</translation>
    </message>
    <message>
        <source>Six cells that last just over a hundred generations: 103.</source>
        <translation>六个细胞持续一百代出头：103 代。</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Nine cells that breed for 17,331 generations.</source>
        <translation>九个细胞繁衍 17,331 代。</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <translation>小兔</translation>
    </message>
    <message>
        <source>Joins the path of Rabbits one generation late, and lasts 17,332.</source>
        <translation>晚一代汇入“兔子”的演化路径，持续 17,332 代。</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Three cells that swing between a row and a column.</source>
        <translation>三个细胞在横排与竖排之间摆动。</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>蟾蜍</translation>
    </message>
    <message>
        <source>Two offset rows that puff out and back in.</source>
        <translation>错开的两行细胞一鼓一缩。</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>信标</translation>
    </message>
    <message>
        <source>Two blocks whose inner corners flash.</source>
        <translation>内角闪烁的两个方块。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round a centre.</source>
        <translation>六个细胞仿佛绕着中心嘀嗒转动。</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>双极</translation>
    </message>
    <message>
        <source>The shortest barber pole.</source>
        <translation>最短的理发店转灯。</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>脉冲星</translation>
    </message>
    <message>
        <source>Large and symmetric, with period 3, yet it turns up in soups by itself.</source>
        <translation>大而对称，周期为 3，却能在随机汤中自然出现。</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Caterer</translation>
    </message>
    <message>
        <source>Period 3 from only twelve cells.</source>
        <translation>仅用十二个细胞实现周期 3。</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>果酱</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 3 beside it.</source>
        <translation>一个面包，旁边有周期为 3 的火焰。</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>霉菌</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 4 beside it.</source>
        <translation>一个面包，旁边有周期为 4 的火焰。</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>Twelve cells that flip over and back in 4 generations.</source>
        <translation>十二个细胞在 4 代内翻转又复原。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Three cells turn a full circle inside a frame in 4 generations.</source>
        <translation>三个细胞在框内每 4 代转一整圈。</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>八边形 2</translation>
    </message>
    <message>
        <source>A ring that folds in and opens again every 5 generations.</source>
        <translation>每 5 代收拢又张开的环。</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>喷气孔</translation>
    </message>
    <message>
        <source>Puffs out a spark every 5 generations.</source>
        <translation>每 5 代喷出一个火花。</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks keep eating what grows between them; period 6.</source>
        <translation>两个方块不断吞食它们之间长出的细胞；周期为 6。</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Two squares that swell and shrink in 8 generations.</source>
        <translation>两个正方形在 8 代内胀大又缩小。</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Kok 星系</translation>
    </message>
    <message>
        <source>Four arms that whirl with period 8.</source>
        <translation>四条旋臂以周期 8 旋转。</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>不倒翁</translation>
    </message>
    <message>
        <source>Turns itself upside down and back in 14 generations.</source>
        <translation>在 14 代内上下颠倒又复原。</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>十五项全能</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes; period 15.</source>
        <translation>由一行十个细胞演化而来；周期为 15。</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>蜂后穿梭机</translation>
    </message>
    <message>
        <source>Flies to and fro between two blocks with period 30; the heart of the Gosper gun.</source>
        <translation>以周期 30 在两个方块之间往返；是高斯帕枪的核心。</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>双蜂穿梭机</translation>
    </message>
    <message>
        <source>Two flames that cross and return in 46 generations.</source>
        <translation>两团火焰在 46 代内穿行并返回。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>The commonest still life.</source>
        <translation>最常见的静物。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The second commonest still life, often found in fours.</source>
        <translation>第二常见的静物，常四个一组出现。</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>面包</translation>
    </message>
    <message>
        <source>A rounded wedge of seven cells.</source>
        <translation>由七个细胞组成的圆角楔形。</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>The only still life with five cells.</source>
        <translation>唯一由五个细胞组成的静物。</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>大船</translation>
    </message>
    <message>
        <source>A boat with a second pointed end.</source>
        <translation>多了一个尖端的小船。</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>浴盆</translation>
    </message>
    <message>
        <source>Four cells round an empty one.</source>
        <translation>四个细胞围着一个空格。</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>A ring of eight cells.</source>
        <translation>由八个细胞组成的环。</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>长小船</translation>
    </message>
    <message>
        <source>A boat stretched along its diagonal.</source>
        <translation>沿对角线拉长的小船。</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>驳船</translation>
    </message>
    <message>
        <source>A tub stretched along its diagonal.</source>
        <translation>沿对角线拉长的浴盆。</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>芒果</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>由八个细胞组成的斜环。</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>吞噬者 1</translation>
    </message>
    <message>
        <source>Swallows a glider and mends itself.</source>
        <translation>吞掉滑翔机后自行修复。</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>长驳船</translation>
    </message>
    <message>
        <source>A barge stretched once more.</source>
        <translation>再拉长一次的驳船。</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>航空母舰</translation>
    </message>
    <message>
        <source>Two corners that hold each other still.</source>
        <translation>彼此维持稳定的两个角。</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>The narrowest still life, two cells high.</source>
        <translation>最窄的静物，只有两格高。</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>大船结</translation>
    </message>
    <message>
        <source>Two ships joined at their tips.</source>
        <translation>尖端相连的两艘大船。</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>小船结</translation>
    </message>
    <message>
        <source>Two boats joined at their tips.</source>
        <translation>尖端相连的两艘小船。</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>半个面包房</translation>
    </message>
    <message>
        <source>Two loaves back to back.</source>
        <translation>背靠背的两个面包。</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>长大船</translation>
    </message>
    <message>
        <source>A ship stretched along its diagonal.</source>
        <translation>沿对角线拉长的大船。</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>HighLife 复制子</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>After 12 generations there are two of it.</source>
        <translation>12 代之后就变成两个。</translation>
    </message>
    <message>
        <source>tlife T</source>
        <translation>tlife 的 T</translation>
    </message>
    <message>
        <source>In tlife this shape flies, one cell every 5 generations.</source>
        <translation>在 tlife 中这个形状会飞，每 5 代一格。</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <translation>种子规则的月亮</translation>
    </message>
    <message>
        <source>Dies and is reborn one cell further on, every generation.</source>
        <translation>每一代都死去，又在前方一格重生。</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <translation>布赖恩之脑飞船</translation>
    </message>
    <message>
        <source>Two firing cells with two resting ones behind them, at the speed of light.</source>
        <translation>两个激发细胞后跟两个休息细胞，以光速前进。</translation>
    </message>
    <message>
        <source>Star Wars fighter</source>
        <translation>星球大战战机</translation>
    </message>
    <message>
        <source>The commonest ship in Star Wars, at the speed of light.</source>
        <translation>星球大战规则中最常见的飞船，以光速前进。</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <translation>Bosco 虫</translation>
    </message>
    <message>
        <source>A hollow blob that crawls out of soups in Bosco&apos;s Rule, five cells every 6 generations.</source>
        <translation>在 Bosco 规则下从随机汤里爬出的空心团块，每 6 代五格。</translation>
    </message>
    <message>
        <source>Hexagonal flipper</source>
        <translation>六边形翻转器</translation>
    </message>
    <message>
        <source>On the honeycomb, two neighbours give way to the two that they share, and back.</source>
        <translation>在蜂窝网格上，两个相邻细胞与它们共有的两个邻居交替出现。</translation>
    </message>
    <message>
        <source>Sierpiński triangle</source>
        <translation>谢尔宾斯基三角形</translation>
    </message>
    <message>
        <source>One cell under Rule 90; its first 64 rows hold 729 cells.</source>
        <translation>规则 90 下的单个细胞；前 64 行共有 729 个细胞。</translation>
    </message>
    <message>
        <source>Parity diamond</source>
        <translation>奇偶菱形</translation>
    </message>
    <message>
        <source>With four neighbours, one cell becomes four copies at each power of two.</source>
        <translation>只有四个邻居时，每逢 2 的幂次代，一个细胞就变成四个副本。</translation>
    </message>
    <message>
        <source>Rainbow Patches</source>
        <translation>彩虹色块</translation>
    </message>
    <message>
        <source>Classic Rainbow</source>
        <translation>经典彩虹</translation>
    </message>
    <message>
        <source>2x2 with Long Trails</source>
        <translation>带长尾迹的 2x2</translation>
    </message>
    <message>
        <source>HighLife Replicator</source>
        <translation>HighLife 复制子</translation>
    </message>
    <message>
        <source>Immigration</source>
        <translation>移民</translation>
    </message>
    <message>
        <source>QuadLife</source>
        <translation>QuadLife</translation>
    </message>
    <message>
        <source>Strobe without the Strobing</source>
        <translation>不闪烁的频闪</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四色</translation>
    </message>
    <message>
        <source>Duo</source>
        <translation>双色</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>极光</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>粉彩</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Ink, for light backgrounds</source>
        <translation>墨色，适合浅色背景</translation>
    </message>
    <message>
        <source>One Birth</source>
        <translation>一次诞生</translation>
    </message>
    <message>
        <source>Scattered colours, and how soon averaging blends them.</source>
        <translation>散落的颜色，很快就被平均混为一体。</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>One eighth of a soup, mirrored.</source>
        <translation>八分之一的随机汤，经过镜像。</translation>
    </message>
    <message>
        <source>Blocks within blocks, over the ghosts of their past.</source>
        <translation>方块套着方块，叠在往昔的残影上。</translation>
    </message>
    <message>
        <source>Corridors in ink, which grow from a few seeds and keep their colours.</source>
        <translation>墨色走廊从几粒种子长出，并保持各自的颜色。</translation>
    </message>
    <message>
        <source>Twelve cells that copy themselves for ever, five times over.</source>
        <translation>永远自我复制的十二个细胞，共有五组。</translation>
    </message>
    <message>
        <source>Continents rise, and their coasts never rest.</source>
        <translation>大陆升起，海岸永不停歇。</translation>
    </message>
    <message>
        <source>Watercolour</source>
        <translation>水彩</translation>
    </message>
    <message>
        <source>A crowd that never settles, so its colours keep flowing.</source>
        <translation>永不安定的群体，颜色不停流动。</translation>
    </message>
    <message>
        <source>Four teams. Three different parents give the fourth.</source>
        <translation>四支队伍。三个不同的亲代生出第四种。</translation>
    </message>
    <message>
        <source>Every cell fires once and rests, so everything flies.</source>
        <translation>每个细胞激发一次便休息，于是一切都在飞。</translation>
    </message>
    <message>
        <source>Fortresses, and the fleets between them.</source>
        <translation>堡垒，以及往来其间的舰队。</translation>
    </message>
    <message>
        <source>A few sparks, and rings that fade slowly.</source>
        <translation>几点火花，和慢慢褪去的光环。</translation>
    </message>
    <message>
        <source>Each cell feels 120 others, and soft bugs crawl about.</source>
        <translation>每个细胞感知 120 个细胞，软软的虫子四处爬行。</translation>
    </message>
    <message>
        <source>Two small changes to Life, and a new zoo.</source>
        <translation>对生命游戏的两处小改动，带来一座新动物园。</translation>
    </message>
    <message>
        <source>Crystals of hexagons, banded by their age.</source>
        <translation>六边形的晶体，按年龄分出色带。</translation>
    </message>
    <message>
        <source>Four neighbours weave a cloth.</source>
        <translation>四个邻居织成一块布。</translation>
    </message>
    <message>
        <source>One row at a time, a triangle made of triangles.</source>
        <translation>一行接一行，由三角形组成的三角形。</translation>
    </message>
    <message>
        <source>Empty space flashes in this rule, so only the difference is drawn.</source>
        <translation>此规则下空白处会闪烁，因此只画出差异。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>Four teams</source>
        <translation>四支队伍</translation>
    </message>
    <message>
        <source>Poster, for light backgrounds</source>
        <translation>海报，适合浅色背景</translation>
    </message>
    <message>
        <source>LeapLife</source>
        <translation>LeapLife</translation>
    </message>
    <message>
        <source>Life with two exceptions, and a small ship that moves like a knight.</source>
        <translation>带两个例外的生命游戏，有一艘走马步的小飞船。</translation>
    </message>
    <message>
        <source>Conway++</source>
        <translation>Conway++</translation>
    </message>
    <message>
        <source>Life, in which four neighbours at the corners also keep a cell alive.</source>
        <translation>生命游戏，但四角的四个邻居也能让细胞存活。</translation>
    </message>
    <message>
        <source>Conway--</source>
        <translation>Conway--</translation>
    </message>
    <message>
        <source>Life, in which some pairs of neighbours do not keep a cell alive.</source>
        <translation>生命游戏，但某些成对的邻居不能让细胞存活。</translation>
    </message>
    <message>
        <source>EightLife</source>
        <translation>EightLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded cell survives.</source>
        <translation>生命游戏，但被完全包围的细胞会存活。</translation>
    </message>
    <message>
        <source>HoneyLife</source>
        <translation>HoneyLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded place is always alive next.</source>
        <translation>生命游戏，但被完全包围的位置下一代总是活的。</translation>
    </message>
    <message>
        <source>DotLife</source>
        <translation>DotLife</translation>
    </message>
    <message>
        <source>Life, in which a lone cell survives.</source>
        <translation>生命游戏，但孤立的细胞会存活。</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Flock</translation>
    </message>
    <message>
        <source>Soups soon settle into pairs of cells.</source>
        <translation>随机汤很快稳定为成对的细胞。</translation>
    </message>
    <message>
        <source>Live Free or Die</source>
        <translation>Live Free or Die</translation>
    </message>
    <message>
        <source>Only a cell with no neighbours survives.</source>
        <translation>只有没有邻居的细胞才能存活。</translation>
    </message>
    <message>
        <source>Faders</source>
        <translation>Faders</translation>
    </message>
    <message>
        <source>Fronts that leave long, fading wakes.</source>
        <translation>留下长长渐隐尾迹的波前。</translation>
    </message>
    <message>
        <source>WireWorld</source>
        <translation>WireWorld</translation>
    </message>
    <message>
        <source>Electrons run along wires: a head becomes a tail and then wire, and wire beside one or two heads becomes a head.</source>
        <translation>电子沿导线运动：电子头变为电子尾，再变为导线；与一两个电子头相邻的导线变为电子头。</translation>
    </message>
    <message>
        <source>Langton&apos;s Ant</source>
        <translation>兰顿蚂蚁</translation>
    </message>
    <message>
        <source>An ant turns right on an empty cell and left on its trail, flips the cell, and steps on.</source>
        <translation>蚂蚁在空格上右转，在自己的足迹上左转，翻转该格后前进一步。</translation>
    </message>
    <message>
        <source>JvN29</source>
        <translation>JvN29</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, in which lines carry signals that build and remove cells.</source>
        <translation>冯·诺伊曼的规则：线路传送信号，用以建造和移除细胞。</translation>
    </message>
    <message>
        <source>Nobili32</source>
        <translation>Nobili32</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with junctions at which signals can cross.</source>
        <translation>冯·诺伊曼的规则，增加了可让信号交叉的汇合点。</translation>
    </message>
    <message>
        <source>Hutton32</source>
        <translation>Hutton32</translation>
    </message>
    <message>
        <source>Nobili&apos;s rule, with arms that build in fewer steps.</source>
        <translation>Nobili 的规则，建造臂所需的步数更少。</translation>
    </message>
    <message>
        <source>WireWorld blender</source>
        <translation>WireWorld 混色器</translation>
    </message>
    <message>
        <source>Eight clocks of period 6 send signals that meet in pairs, and blend.</source>
        <translation>八个周期为 6 的时钟发出信号，信号两两相遇并混色。</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>兰顿蚂蚁</translation>
    </message>
    <message>
        <source>After some 10,000 steps of chaos it builds a road, 12 cells every 104 steps.</source>
        <translation>经过约一万步的混乱后，它开始修路，每 104 步增加 12 个细胞。</translation>
    </message>
    <message>
        <source>Marked gun</source>
        <translation>带标记的枪</translation>
    </message>
    <message>
        <source>A gun of period 30 in LifeHistory: its blocks are marked, its gliders cross a red line, and a boundary stops them.</source>
        <translation>LifeHistory 中周期为 30 的枪：方块带有标记，滑翔机穿过红线后被边界挡住。</translation>
    </message>
    <message>
        <source>Coloured WireWorld</source>
        <translation>彩色 WireWorld</translation>
    </message>
    <message>
        <source>Each clock&apos;s signals carry its colour, and blend where wires meet.</source>
        <translation>每个时钟的信号都带着它的颜色，在导线交汇处混合。</translation>
    </message>
    <message>
        <source>Langton&apos;s Ants</source>
        <translation>兰顿蚁群</translation>
    </message>
    <message>
        <source>Six ants, each with its own colour, wander into each other&apos;s trails.</source>
        <translation>六只颜色各异的蚂蚁，走进彼此的足迹。</translation>
    </message>
    <message>
        <source>Marked History</source>
        <translation>带标记的历史</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Parts for building</source>
        <translation>构造部件</translation>
    </message>
    <message>
        <source>A still reflector that turns a glider by a right angle. One is on its way in.</source>
        <translation>静止的反射器，使滑翔机转过直角。有一架正在飞来。</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>吞噬者 2</translation>
    </message>
    <message>
        <source>It swallows gliders on any of four neighbouring lanes.</source>
        <translation>能吞下四条相邻航道上的滑翔机。</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>吞噬者 3</translation>
    </message>
    <message>
        <source>Its loaf bites, is flipped over, and is flipped back.</source>
        <translation>它的面包先咬一口，被翻转，再翻转回来。</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>吞噬者 5</translation>
    </message>
    <message>
        <source>A block and a tub with a tail, which take gliders from two directions.</source>
        <translation>由方块和带尾浴盆组成，可接收来自两个方向的滑翔机。</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee shuttle of period 30, whose spark can turn a glider.</source>
        <translation>周期为 30 的蜂后穿梭机，其火花能使滑翔机转向。</translation>
    </message>
    <message>
        <source>R64 conduit</source>
        <translation>R64 管道</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 64 generations, turned to the right.</source>
        <translation>用 64 代传送一个赫歇尔，并使其右转。</translation>
    </message>
    <message>
        <source>Fx77 conduit</source>
        <translation>Fx77 管道</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 77 generations, flipped.</source>
        <translation>用 77 代传送一个赫歇尔，并使其翻转。</translation>
    </message>
    <message>
        <source>L112 conduit</source>
        <translation>L112 管道</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 112 generations, turned to the left.</source>
        <translation>用 112 代传送一个赫歇尔，并使其左转。</translation>
    </message>
    <message>
        <source>Blinker puffer</source>
        <translation>信号灯喷烟者</translation>
    </message>
    <message>
        <source>It flies at half the speed of light, and leaves a blinker every 8 generations.</source>
        <translation>以二分之一光速飞行，每 8 代留下一个信号灯。</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>太空耙</translation>
    </message>
    <message>
        <source>A moving gun: it sends a glider forwards every 20 generations.</source>
        <translation>会移动的枪：每 20 代向前发出一架滑翔机。</translation>
    </message>
    <message>
        <source>Block from 2 gliders</source>
        <translation>方块（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Glider syntheses</source>
        <translation>滑翔机合成</translation>
    </message>
    <message>
        <source>Two gliders meet, and leave this and nothing else.</source>
        <translation>两架滑翔机相撞，只留下这个。</translation>
    </message>
    <message>
        <source>Blinker from 2 gliders</source>
        <translation>信号灯（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Kickback</source>
        <translation>反踢</translation>
    </message>
    <message>
        <source>Two gliders meet, and only one comes away.</source>
        <translation>两架滑翔机相撞，只有一架飞出。</translation>
    </message>
    <message>
        <source>Pond from 2 gliders</source>
        <translation>池塘（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Loaf from 2 gliders</source>
        <translation>面包（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Beehive from 2 gliders</source>
        <translation>蜂巢（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Boat from 2 gliders</source>
        <translation>小船（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Eater 1 from 2 gliders</source>
        <translation>吞噬者 1（2 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Tub from 3 gliders</source>
        <translation>浴盆（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Three gliders meet, and leave this and nothing else.</source>
        <translation>三架滑翔机相撞，只留下这个。</translation>
    </message>
    <message>
        <source>Ship from 3 gliders</source>
        <translation>大船（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Toad from 3 gliders</source>
        <translation>蟾蜍（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Pulsar from 3 gliders</source>
        <translation>脉冲星（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Beacon from 3 gliders</source>
        <translation>信标（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>LWSS from 3 gliders</source>
        <translation>LWSS（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>HWSS from 3 gliders</source>
        <translation>HWSS（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>MWSS from 3 gliders</source>
        <translation>MWSS（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Pentadecathlon from 3 gliders</source>
        <translation>十五项全能（3 架滑翔机合成）</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数</translation>
    </message>
    <message>
        <source>Each cell joins its neighbours&apos; majority, and changes sides in a tie.</source>
        <translation>每个细胞跟随邻居中的多数，平局时改变状态。</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Bugs</translation>
    </message>
    <message>
        <source>Crowded cells survive, and soups swell into ragged blots.</source>
        <translation>拥挤的细胞得以存活，随机汤膨胀成参差的斑块。</translation>
    </message>
    <message>
        <source>HexLife</source>
        <translation>HexLife</translation>
    </message>
    <message>
        <source>On a honeycomb, a cell is born beside three neighbours in a row.</source>
        <translation>在蜂窝网格上，细胞在三个相连的邻居旁诞生。</translation>
    </message>
    <message>
        <source>Hex Life</source>
        <translation>Hex Life</translation>
    </message>
    <message>
        <source>On a honeycomb, the arrangement of the neighbours decides.</source>
        <translation>在蜂窝网格上，由邻居的排列方式决定。</translation>
    </message>
    <message>
        <source>Life itself, sown afresh as it runs. Where patches meet, their children mix.</source>
        <translation>生命游戏本身，运行中不断播种。色块相遇之处，后代的颜色便会混合。</translation>
    </message>
    <message>
        <source>Seven cells paint the screen, each birth a little further round the rainbow.</source>
        <translation>七个细胞绘满屏幕，每次出生都沿彩虹前进一点。</translation>
    </message>
    <message>
        <source>Two teams, and the land that each has held. A newborn joins the majority of its parents.</source>
        <translation>两支队伍及各自占据过的领地。新生细胞加入多数亲代的一方。</translation>
    </message>
    <message>
        <source>Under LifeHistory the rule itself remembers where cells have lived, and in what colour.</source>
        <translation>在 LifeHistory 中，规则本身记住细胞曾在何处存活及其颜色。</translation>
    </message>
    <message>
        <source>Life&apos;s Rule</source>
        <translation>生命游戏的规则</translation>
    </message>
    <message>
        <source>When a cell is born, lives on or dies.</source>
        <translation>细胞何时诞生、存活或死亡。</translation>
    </message>
    <message>
        <source>This is Conway&apos;s Game of Life. Each square is alive or empty.</source>
        <translation>这是康威的生命游戏。每个格子要么有活细胞，要么是空的。</translation>
    </message>
    <message>
        <source>Each square has 8 neighbours. The middle cell has 2 that are alive.</source>
        <translation>每个格子有 8 个邻居。中间的细胞有 2 个活邻居。</translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 live neighbours. With fewer or more, it dies.</source>
        <translation>有 2 或 3 个活邻居，细胞继续存活；更少或更多则死亡。</translation>
    </message>
    <message>
        <source>In an empty square with exactly 3 live neighbours, a cell is born.</source>
        <translation>空格子恰好有 3 个活邻居时，就会诞生一个细胞。</translation>
    </message>
    <message>
        <source>Which cells will die, and where will new ones be born?</source>
        <translation>哪些细胞会死亡？新细胞会在哪里诞生？</translation>
    </message>
    <message>
        <source>Both ends died, the middle lived on, and two cells were born.</source>
        <translation>两端死亡，中间存活，并诞生了两个细胞。</translation>
    </message>
    <message>
        <source>What will the next generations look like?</source>
        <translation>接下来的几代会是什么样子？</translation>
    </message>
    <message>
        <source>The row comes back, and flips for ever. It is called a blinker.</source>
        <translation>横排又回来了，并且永远来回翻转。它叫作信号灯。</translation>
    </message>
    <message>
        <source>Red, blue and white have one child.</source>
        <translation>红、蓝、白生下一个后代。</translation>
    </message>
    <message>
        <source>Here are three live cells. Where will a new one be born?</source>
        <translation>这里有三个活细胞。新细胞会在哪里诞生？</translation>
    </message>
    <message>
        <source>Only this square has exactly 3 live neighbours. They are the parents.</source>
        <translation>只有这个格子恰好有 3 个活邻居。它们就是亲代。</translation>
    </message>
    <message>
        <source>The parents are red, blue and white. What colour will the child be?</source>
        <translation>亲代是红色、蓝色和白色。后代会是什么颜色？</translation>
    </message>
    <message>
        <source>Purple. It takes the average of its parents&apos; red, green and blue.</source>
        <translation>紫色。它取亲代红、绿、蓝三个分量的平均值。</translation>
    </message>
    <message>
        <source>Will these four colours go on mixing?</source>
        <translation>这四种颜色还会继续混合吗？</translation>
    </message>
    <message>
        <source>No. Nothing more is born, and a cell keeps its colour for life.</source>
        <translation>不会。不再有细胞诞生，而细胞的颜色终生不变。</translation>
    </message>
    <message>
        <source>Still Lifes and Gliders</source>
        <translation>静物与滑翔机</translation>
    </message>
    <message>
        <source>Some shapes stay as they are, and one walks away.</source>
        <translation>有的形状保持不变，有一个会走开。</translation>
    </message>
    <message>
        <source>Which of these shapes will stay exactly as they are?</source>
        <translation>这些形状中，哪些会完全保持不变？</translation>
    </message>
    <message>
        <source>A and B. They are still lifes: no cell dies, and none is born.</source>
        <translation>A 和 B。它们是静物：没有细胞死亡，也没有细胞诞生。</translation>
    </message>
    <message>
        <source>The third shape has changed. Will it die out, come to rest, or go on?</source>
        <translation>第三个形状变了。它会消亡、静止，还是继续变化？</translation>
    </message>
    <message>
        <source>After 4 generations it has its old shape, one square right and one down.</source>
        <translation>4 代之后它恢复原形，向右、向下各移了一格。</translation>
    </message>
    <message>
        <source>Where will it be in generation 20?</source>
        <translation>到第 20 代，它会在哪里？</translation>
    </message>
    <message>
        <source>Five squares right and five down. It is a glider, and it never stops.</source>
        <translation>向右、向下各五格。它是滑翔机，永不停止。</translation>
    </message>
    <message>
        <source>A Glider&apos;s Colour</source>
        <translation>滑翔机的颜色</translation>
    </message>
    <message>
        <source>Where one red cell goes as a glider flies.</source>
        <translation>滑翔机飞行时，一个红色细胞去了哪里。</translation>
    </message>
    <message>
        <source>One cell of this glider is red. Where will the red be after 20 generations?</source>
        <translation>这架滑翔机有一个红色细胞。20 代之后红色会在哪里？</translation>
    </message>
    <message>
        <source>Each newborn mixes three parents, so the red begins to spread.</source>
        <translation>每个新生细胞混合三个亲代，于是红色开始扩散。</translation>
    </message>
    <message>
        <source>It is everywhere. All five cells now look the same purple.</source>
        <translation>到处都是。五个细胞现在看起来是同一种紫色。</translation>
    </message>
    <message>
        <source>These gliders have one red cell each. Will they end in the same colour?</source>
        <translation>两架滑翔机各有一个红色细胞。它们最终颜色相同吗？</translation>
    </message>
    <message>
        <source>No. The left is blue again, and the right is purple. It matters which cell was red.</source>
        <translation>不同。左边变回蓝色，右边是紫色。哪个细胞是红色很重要。</translation>
    </message>
    <message>
        <source>Two Inheritances</source>
        <translation>两种遗传</translation>
    </message>
    <message>
        <source>Average and Majority, side by side.</source>
        <translation>并排比较平均与多数。</translation>
    </message>
    <message>
        <source>On the left, a newborn takes the average. On the right, the commonest colour.</source>
        <translation>左边的新生细胞取平均值，右边的取最常见的颜色。</translation>
    </message>
    <message>
        <source>The parents are two reds and a blue. What colour will each child be?</source>
        <translation>亲代是两红一蓝。两边的后代各是什么颜色？</translation>
    </message>
    <message>
        <source>Average makes a new colour. Majority gives red, by two to one.</source>
        <translation>平均产生一种新颜色。多数以二比一得到红色。</translation>
    </message>
    <message>
        <source>This shape will grow. Will the same cells be alive on both sides?</source>
        <translation>这个形状会生长。两边存活的细胞会相同吗？</translation>
    </message>
    <message>
        <source>Yes. Colour never decides who lives. Average blends, and Majority keeps red and blue.</source>
        <translation>相同。颜色从不决定生死。平均会混色，多数则保留红与蓝。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Square cells on black, and nothing else.</source>
        <translation>黑底上的方形细胞，别无其他。</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Cells that run together, with a gentle glow.</source>
        <translation>彼此相融的细胞，带着柔和的辉光。</translation>
    </message>
    <message>
        <source>Tubes of pure colour in the night.</source>
        <translation>夜色中的纯色灯管。</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>珠子</translation>
    </message>
    <message>
        <source>Dots on a dark cloth, with long trails.</source>
        <translation>深色布面上的圆点，拖着长长的残影。</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>长曝光</translation>
    </message>
    <message>
        <source>Every place that has been live, in its last colour.</source>
        <translation>每个曾有细胞存活的位置，显示其最后的颜色。</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>彩色玻璃</translation>
    </message>
    <message>
        <source>The whole run, in bright tiles.</source>
        <translation>以明亮的小块呈现整个运行过程。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Dark strokes on paper, over a thin wash.</source>
        <translation>纸上的深色笔触，衬着淡淡的晕染。</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>The whole run in a few flat inks, for print.</source>
        <translation>用几种纯色油墨呈现整个运行过程，适合打印。</translation>
    </message>
    <message>
        <source>Critters</source>
        <translation>小生物</translation>
    </message>
    <message>
        <source>Reversible blocks, from which gliders crawl.</source>
        <translation>可逆的方块规则，滑翔机从中爬出。</translation>
    </message>
    <message>
        <source>Billiard Balls</source>
        <translation>台球</translation>
    </message>
    <message>
        <source>Reversible blocks, in which balls bounce off each other.</source>
        <translation>可逆的方块规则，球在其中相互反弹。</translation>
    </message>
    <message>
        <source>Cyclic Spirals</source>
        <translation>循环螺旋</translation>
    </message>
    <message>
        <source>Three states that chase each other into spirals.</source>
        <translation>三种状态相互追逐，形成螺旋。</translation>
    </message>
    <message>
        <source>Nothing is ever lost, so it runs backwards too. Try Shift+Backspace.</source>
        <translation>信息从不丢失，因此也能倒着运行。试试 Shift+Backspace。</translation>
    </message>
    <message>
        <source>Balls keep their colours until they collide. Time can run backwards.</source>
        <translation>球在碰撞前保持颜色。时间可以倒流。</translation>
    </message>
    <message>
        <source>Each state eats the one before it, and noise winds itself into spirals.</source>
        <translation>每种状态吞噬前一种，噪点自行卷成螺旋。</translation>
    </message>
    <message>
        <source>One cell and a simple rule make rows that look random.</source>
        <translation>一个细胞和一条简单规则生成看似随机的行。</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>从混沌中来</translation>
    </message>
    <message>
        <source>A scatter of cells that becomes a word in four generations.</source>
        <translation>散落的细胞在四代之后变成一个单词。</translation>
    </message>
</context>
<context>
    <name>rainbow::Tr</name>
    <message>
        <source>%1 oblique</source>
        <translation>%1 斜向</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 对角</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 正交</translation>
    </message>
    <message>
        <source>A still life.</source>
        <translation>静物。</translation>
    </message>
    <message>
        <source>A spaceship of period %1 that moves by (%2, %3): %4.</source>
        <translation>飞船，周期为 %1，位移为 (%2, %3)：%4。</translation>
    </message>
    <message>
        <source>It dies at generation %1.</source>
        <translation>它在第 %1 代消亡。</translation>
    </message>
    <message>
        <source>It settles at generation %1.</source>
        <translation>它在第 %1 代稳定。</translation>
    </message>
    <message>
        <source>Unknown: by generation %1 it has not repeated, died or settled.</source>
        <translation>未知：到第 %1 代仍未重复、消亡或稳定。</translation>
    </message>
    <message>
        <source>it runs only rules of range 1</source>
        <translation>它只能运行范围为 1 的规则</translation>
    </message>
    <message>
        <source>the generation cannot pass 2^62</source>
        <translation>代数不能超过 2^62</translation>
    </message>
    <message>
        <source>state %1 does not exist in a rule with %2 states</source>
        <translation>只有 %2 种状态的规则中不存在状态 %1</translation>
    </message>
    <message>
        <source>the world needs more than the memory limit of %1 MB</source>
        <translation>世界所需内存超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the pattern has reached the edge of the universe, at 2^62</source>
        <translation>图案已到达位于 2^62 的宇宙边缘</translation>
    </message>
    <message>
        <source>it runs only rules that depend on a sum of neighbours</source>
        <translation>它只能运行取决于邻居之和的规则</translation>
    </message>
    <message>
        <source>the %1 engine holds at most %2 cells, dead ones included, and this world needs %3×%4</source>
        <translation>%1 引擎最多容纳 %2 个细胞（含死细胞），而此世界需要 %3×%4</translation>
    </message>
    <message>
        <source>the %1 engine cannot run %2: %3</source>
        <translation>%1 引擎无法运行 %2：%3</translation>
    </message>
    <message>
        <source>it runs only on an unbounded grid</source>
        <translation>它只能在无界网格上运行</translation>
    </message>
    <message>
        <source>this apgcode names a pattern, but does not contain its cells</source>
        <translation>此 apgcode 只是图案的名称，不含其细胞</translation>
    </message>
    <message>
        <source>Rainbow Life does not read multi-state apgcodes</source>
        <translation>Rainbow Life 不读取多状态 apgcode</translation>
    </message>
    <message>
        <source>the file ends in the middle of a run</source>
        <translation>文件在一段游程的中途结束</translation>
    </message>
    <message>
        <source>unknown symbol “%1”</source>
        <translation>未知符号“%1”</translation>
    </message>
    <message>
        <source>a file can hold only one apgcode</source>
        <translation>一个文件只能包含一个 apgcode</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a whole number written in plain digits</source>
        <translation>%2 列中的“%1”不是用纯数字写成的整数</translation>
    </message>
    <message>
        <source>“%1” is not a colour; write one such as #aa55aa</source>
        <translation>“%1”不是颜色；请写成 #aa55aa 这样的形式</translation>
    </message>
    <message>
        <source>there are two columns named %1</source>
        <translation>有两列都名为 %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>this row has more fields than the header</source>
        <translation>此行的字段比表头多</translation>
    </message>
    <message>
        <source>state %1 needs a rule with more states, and a cell list holds no rule; give one with --rule</source>
        <translation>状态 %1 需要状态更多的规则，而细胞列表不含规则；请用 --rule 指定</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is an HTML page or other markup, not a pattern</source>
        <translation>这是 HTML 页面或其他标记文本，不是图案</translation>
    </message>
    <message>
        <source>this is not a pattern: it is not RLE, plaintext, Life 1.05 or 1.06, MCell, macrocell, an apgcode, or a cell list with x and y columns</source>
        <translation>这不是图案：它不是 RLE、纯文本、Life 1.05 或 1.06、MCell、macrocell、apgcode，也不是带 x、y 列的细胞列表</translation>
    </message>
    <message>
        <source>Golly misreads RLE with coordinates beyond ±10^9; it reads macrocell (.mc) correctly</source>
        <translation>Golly 会误读坐标超出 ±10^9 的 RLE，但能正确读取 macrocell（.mc）</translation>
    </message>
    <message>
        <source>this format cannot hold the colours</source>
        <translation>此格式无法保存颜色</translation>
    </message>
    <message>
        <source>this format cannot hold the rule</source>
        <translation>此格式无法保存规则</translation>
    </message>
    <message>
        <source>this format cannot hold the name, author or comments</source>
        <translation>此格式无法保存名称、作者或注释</translation>
    </message>
    <message>
        <source>the gzip data is cut short</source>
        <translation>gzip 数据不完整</translation>
    </message>
    <message>
        <source>the gzip data is damaged: its checksum or structure is wrong</source>
        <translation>gzip 数据已损坏：校验和或结构有误</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>this is an image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>此图像不含已保存的世界；请作为图片导入以转换成细胞</translation>
    </message>
    <message>
        <source>this is binary data, not a pattern</source>
        <translation>这是二进制数据，不是图案</translation>
    </message>
    <message>
        <source>the number %1 is too large: the limit is 2^62</source>
        <translation>数字 %1 过大：上限为 2^62</translation>
    </message>
    <message>
        <source>two coordinates expected</source>
        <translation>应为两个坐标</translation>
    </message>
    <message>
        <source>a leaf is larger than 8×8</source>
        <translation>叶节点大于 8×8</translation>
    </message>
    <message>
        <source>a node is a level and four children</source>
        <translation>节点应由一个层级和四个子节点组成</translation>
    </message>
    <message>
        <source>node %1 is used before it is defined</source>
        <translation>节点 %1 在定义之前就被使用</translation>
    </message>
    <message>
        <source>child node %1 has the wrong size</source>
        <translation>子节点 %1 的大小有误</translation>
    </message>
    <message>
        <source>a coordinate is too large: the limit is 2^62</source>
        <translation>坐标过大：上限为 2^62</translation>
    </message>
    <message>
        <source>“%1” is a family of rules that Rainbow Life does not run</source>
        <translation>“%1”是 Rainbow Life 不支持的规则族</translation>
    </message>
    <message>
        <source>a line of an MCell file must start with #</source>
        <translation>MCell 文件的每一行必须以 # 开头</translation>
    </message>
    <message>
        <source>its setting “%1” is damaged, and was ignored</source>
        <translation>其设置“%1”已损坏，已被忽略</translation>
    </message>
    <message>
        <source>its colours are damaged, so it was opened without them</source>
        <translation>其颜色已损坏，因此打开时未载入颜色</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Rainbow Life, so it was opened without its colours</source>
        <translation>它由更新版本的 Rainbow Life 保存，因此打开时未载入颜色</translation>
    </message>
    <message>
        <source>its cells were changed after its colours were saved, so it was opened without the colours</source>
        <translation>其细胞在保存颜色之后被修改过，因此打开时未载入颜色</translation>
    </message>
    <message>
        <source>a palette holds at most %1 colours</source>
        <translation>调色板最多包含 %1 种颜色</translation>
    </message>
    <message>
        <source>three numbers from 0 to 255 expected</source>
        <translation>应为三个 0 到 255 之间的数</translation>
    </message>
    <message>
        <source>it holds no colours</source>
        <translation>其中没有颜色</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>图片过大：上限为 %1 百万像素</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>无法作为图片读取：%1</translation>
    </message>
    <message>
        <source>its boundary cells (state 6) were left out, so it may evolve differently</source>
        <translation>其边界细胞（状态 6）已被略去，因此演化可能不同</translation>
    </message>
    <message>
        <source>too many comments: the limit is %1 lines</source>
        <translation>注释过多：上限为 %1 行</translation>
    </message>
    <message>
        <source>cannot read “%1” in the header</source>
        <translation>无法读取文件头中的“%1”</translation>
    </message>
    <message>
        <source>the file ends before its cells begin</source>
        <translation>文件在细胞数据开始之前就结束了</translation>
    </message>
    <message>
        <source>it has no closing “!”, so it may be cut short</source>
        <translation>缺少结尾的“!”，文件可能不完整</translation>
    </message>
    <message>
        <source>a run count is too large</source>
        <translation>游程计数过大</translation>
    </message>
    <message>
        <source>this is a PNG image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>此 PNG 图像不含已保存的世界；请作为图片导入以转换成细胞</translation>
    </message>
    <message>
        <source>letters must follow the minus sign after %1</source>
        <translation>%1 后的减号之后必须跟字母</translation>
    </message>
    <message>
        <source>there is no arrangement “%1%2” of neighbours</source>
        <translation>不存在邻居排列“%1%2”</translation>
    </message>
    <message>
        <source>a cell has at most %1 neighbours, so a count of %2 is impossible</source>
        <translation>一个细胞最多有 %1 个邻居，因此数量不可能为 %2</translation>
    </message>
    <message>
        <source>a rule has from 2 to %1 states</source>
        <translation>规则的状态数为 2 到 %1</translation>
    </message>
    <message>
        <source>rule %1: %2</source>
        <translation>规则 %1：%2</translation>
    </message>
    <message>
        <source>“:%1” is not a grid; write one such as :T200,100 or :P64,64</source>
        <translation>“:%1”不是网格；请写成 :T200,100 或 :P64,64 这样的形式</translation>
    </message>
    <message>
        <source>only a Klein bottle takes a *, and on one side only</source>
        <translation>只有克莱因瓶可以带 *，且只能在一条边上</translation>
    </message>
    <message>
        <source>a grid&apos;s side is at most %1 cells</source>
        <translation>网格的边长最多为 %1 格</translation>
    </message>
    <message>
        <source>only a plane or a torus with no shift can have an infinite side</source>
        <translation>只有平面或无偏移的环面才能有无限长的边</translation>
    </message>
    <message>
        <source>a sphere has one size for both sides</source>
        <translation>球面的两条边共用一个尺寸</translation>
    </message>
    <message>
        <source>only a torus or a Klein bottle takes a shift, and on one side only</source>
        <translation>只有环面或克莱因瓶可以带偏移，且只能在一条边上</translation>
    </message>
    <message>
        <source>a Klein bottle&apos;s shift belongs on the side with the *</source>
        <translation>克莱因瓶的偏移应写在带 * 的那条边上</translation>
    </message>
    <message>
        <source>a kernel of range %1 has %2 weights of one or two hex digits each</source>
        <translation>范围为 %1 的卷积核有 %2 个权重，每个为一位或两位十六进制数</translation>
    </message>
    <message>
        <source>the weight “%1” is not hexadecimal</source>
        <translation>权重“%1”不是十六进制数</translation>
    </message>
    <message>
        <source>the range is from 1 to %1</source>
        <translation>范围为 1 到 %1</translation>
    </message>
    <message>
        <source>a list holds at most %1 counts</source>
        <translation>列表最多包含 %1 个计数</translation>
    </message>
    <message>
        <source>“%1” is neither a count nor a rising span such as 7-12</source>
        <translation>“%1”既不是计数，也不是 7-12 这样的递增区间</translation>
    </message>
    <message>
        <source>write a Larger than Life rule as R5,C0,M1,S34..58,B34..45,NM or R3,C2,S7-12,B8,12</source>
        <translation>Larger than Life 规则应写成 R5,C0,M1,S34..58,B34..45,NM 或 R3,C2,S7-12,B8,12</translation>
    </message>
    <message>
        <source>a MAP rule has 86, 22 or 6 base64 characters after MAP</source>
        <translation>MAP 规则在 MAP 之后应有 86、22 或 6 个 base64 字符</translation>
    </message>
    <message>
        <source>the pattern is too large for this: the limit is %1 cells, in at most %2 squares of 64×64</source>
        <translation>图案过大，无法执行此操作：上限为 %1 个细胞，且最多占 %2 个 64×64 的方格</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>unknown rule “%1”; write a rule such as B3/S23, or a name such as HighLife</source>
        <translation>未知规则“%1”；请输入 B3/S23 这样的规则或 HighLife 这样的名称</translation>
    </message>
    <message>
        <source>a rule with more than two states cannot have B0</source>
        <translation>多于两种状态的规则不能含 B0</translation>
    </message>
    <message>
        <source>the rule is empty</source>
        <translation>规则为空</translation>
    </message>
    <message>
        <source>this rule gives birth in empty space, so it needs a bounded grid such as :T200,200</source>
        <translation>此规则会在空白处诞生细胞，因此需要 :T200,200 这样的有界网格</translation>
    </message>
    <message>
        <source>above range 1, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>范围大于 1 时，网格必须是无界网格、平面或无偏移的环面</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid</source>
        <translation>%1 的图案放不进 %2 的网格</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid at its position %3,%4</source>
        <translation>%1 的图案在其位置 %3,%4 放不进 %2 的网格</translation>
    </message>
    <message>
        <source>an animation has at most %1 frames; use a larger step</source>
        <translation>动画最多 %1 帧；请使用更大的步长</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF</source>
        <translation>MP4 需要 ffmpeg 程序，但尚未安装；请安装它或导出 GIF</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 失败：%1</translation>
    </message>
    <message>
        <source>a picture of %1×%2 pixels is too large: the limit is %3 megapixels, and %4 pixels a side</source>
        <translation>%1×%2 像素的图片过大：上限为 %3 百万像素，每边 %4 像素</translation>
    </message>
    <message>
        <source>the world is too large to embed, so this picture cannot be opened as one</source>
        <translation>世界过大，无法嵌入，因此这张图片不能作为世界打开</translation>
    </message>
    <message>
        <source>the engine is automatic again, since %1</source>
        <translation>引擎已恢复为自动，因为%1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>转到指定代</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>Population %1</source>
        <translation>细胞数 %1</translation>
    </message>
    <message>
        <source>%1 generations a second</source>
        <translation>每秒 %1 代</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Generations a step</source>
        <translation>每步代数</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Inheritance is now Average, so that the colours stay.</source>
        <translation>遗传方式已改为“平均”，以保留颜色。</translation>
    </message>
    <message>
        <source>Cells cut off, since the grid or the rule has no room for them: %1. Undo brings them back.</source>
        <translation>因网格或规则容纳不下而被裁掉的细胞：%1。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Change Inheritance</source>
        <translation>更改遗传方式</translation>
    </message>
    <message>
        <source>Plain Life has no colours. Undo brings them back.</source>
        <translation>普通生命游戏没有颜色。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>清除外部</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>重新着色</translation>
    </message>
    <message>
        <source>Trace Descendants</source>
        <translation>追踪后代</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>当前视图</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>整个图案</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整个运行过程</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>网格线</translation>
    </message>
    <message>
        <source>After-images</source>
        <translation>残影</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>每帧代数</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>A PNG also holds the world, so it can be opened again.</source>
        <translation>PNG 还会保存世界，因此可以再次打开。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Dark pixels live</source>
        <translation>深色像素为活细胞</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>导入图片</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Keys without Ctrl act while the canvas has the focus. The wheel zooms, and a drag with the middle or right button pans.</source>
        <translation>不带 Ctrl 的按键在画布获得焦点时生效。滚轮可缩放，按住中键或右键拖动可平移。</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>New Soup</source>
        <translation>新建随机汤</translation>
    </message>
    <message>
        <source>What Is This?</source>
        <translation>这是什么？</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>Finds out whether the world, or the selection, repeats, travels, dies or settles, and counts what it leaves.</source>
        <translation>判断世界或选区是重复、移动、消亡还是稳定，并统计留下的物体。</translation>
    </message>
    <message>
        <source>Identifying…</source>
        <translation>正在识别…</translation>
    </message>
    <message>
        <source>Click an object to go to the next of its kind.</source>
        <translation>单击物体可转到下一个同类物体。</translation>
    </message>
    <message>
        <source>The world has been edited since this census.</source>
        <translation>本次普查之后世界已被编辑。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图案库</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>Rule Explorer</source>
        <translation>规则浏览器</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Only the Canvas</source>
        <translation>仅显示画布</translation>
    </message>
    <message>
        <source>Move between Canvas and Docks</source>
        <translation>在画布与面板之间切换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>具名规则</translation>
    </message>
    <message>
        <source>Random rules</source>
        <translation>随机规则</translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation>收藏的规则</translation>
    </message>
    <message>
        <source>Which rules to show</source>
        <translation>显示哪些规则</translation>
    </message>
    <message>
        <source>Back to the rule before</source>
        <translation>返回上一条规则</translation>
    </message>
    <message>
        <source>Start again, or draw new random rules</source>
        <translation>重新开始，或抽取新的随机规则</translation>
    </message>
    <message>
        <source>Star the chosen rule</source>
        <translation>收藏所选规则</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas.</source>
        <translation>双击图案可打开，也可将其拖到画布上。</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Take This Folder off the List</source>
        <translation>从列表中移除此文件夹</translation>
    </message>
    <message>
        <source>Your own folders</source>
        <translation>自己的文件夹</translation>
    </message>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Golly 图案集</translation>
    </message>
    <message>
        <source>How Repaint and Randomize use the palette</source>
        <translation>“重新着色”和“随机生成”如何使用调色板</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>添加颜色</translation>
    </message>
    <message>
        <source>Remove the chosen colour</source>
        <translation>移除所选颜色</translation>
    </message>
    <message>
        <source>For how many steps a dead cell stays visible</source>
        <translation>死细胞保持可见的步数</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>GIMP palette</source>
        <translation>GIMP 调色板</translation>
    </message>
    <message>
        <source>Hex list</source>
        <translation>十六进制列表</translation>
    </message>
    <message>
        <source>Save Palette As…</source>
        <translation>调色板另存为…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>保存调色板</translation>
    </message>
    <message>
        <source>Delete Saved Palette</source>
        <translation>删除已保存的调色板</translation>
    </message>
    <message>
        <source>Import Palette…</source>
        <translation>导入调色板…</translation>
    </message>
    <message>
        <source>Import Palette</source>
        <translation>导入调色板</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Export Palette…</source>
        <translation>导出调色板…</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>导出调色板</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>无法保存文件。</translation>
    </message>
    <message>
        <source>Choose a name that no built-in palette has.</source>
        <translation>请选择一个与内置调色板不同的名称。</translation>
    </message>
    <message>
        <source>This world&apos;s own palette</source>
        <translation>此世界自带的调色板</translation>
    </message>
    <message>
        <source>Export Population…</source>
        <translation>导出细胞数…</translation>
    </message>
    <message>
        <source>Export Population</source>
        <translation>导出细胞数</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
    <message>
        <source>%1 at generation %2</source>
        <translation>%1（第 %2 代）</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>无界</translation>
    </message>
    <message>
        <source>Walled plane</source>
        <translation>有界平面</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>克莱因瓶</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>交叉曲面</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>None (plain Life)</source>
        <translation>无（普通生命游戏）</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>鲜艳</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>The rule, such as B3/S23, 23/3 or HighLife</source>
        <translation>规则，如 B3/S23、23/3 或 HighLife</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>遗传</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Eight (Moore)</source>
        <translation>八个（摩尔）</translation>
    </message>
    <message>
        <source>Six (hexagonal)</source>
        <translation>六个（六边形）</translation>
    </message>
    <message>
        <source>Four (von Neumann)</source>
        <translation>四个（冯·诺伊曼）</translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Choose among the ways in which this many neighbours can lie (Hensel letters).</source>
        <translation>从这么多邻居的各种排列方式中选择（Hensel 字母）。</translation>
    </message>
    <message>
        <source>With more than two, cells fade through the extra states before they are dead.</source>
        <translation>多于两种时，细胞会先经过额外的状态逐渐衰亡，然后才死去。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Tight disc</source>
        <translation>紧凑圆盘</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>诞生</translation>
    </message>
    <message>
        <source>The sums that give birth, such as 3,6-8</source>
        <translation>使细胞诞生的总和，如 3,6-8</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>The sums that keep a cell alive, its own weight included</source>
        <translation>使细胞存活的总和，含其自身权重</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>This pattern has no colours yet. Repaint gives it some.</source>
        <translation>此图案还没有颜色。可用“重新着色”为它上色。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>为节省内存，已丢弃较早的步骤。</translation>
    </message>
    <message>
        <source>Change Palette</source>
        <translation>更改调色板</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>This pattern is for the rule %1. Open Clipboard takes the rule too.</source>
        <translation>此图案适用于规则 %1。“打开剪贴板”会一并采用该规则。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Shrink Selection to Fit</source>
        <translation>收缩选区至内容</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>清除内部</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>带编号的 PNG 帧</translation>
    </message>
    <message>
        <source>&amp;Export Screenshot…</source>
        <translation>导出截图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Animation…</source>
        <translation>导出动画…</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>复制图像</translation>
    </message>
    <message>
        <source>The view is on the clipboard.</source>
        <translation>视图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Patterns and screenshots</source>
        <translation>图案和截图</translation>
    </message>
    <message>
        <source>Open Clipboard</source>
        <translation>打开剪贴板</translation>
    </message>
    <message>
        <source>Import Picture…</source>
        <translation>导入图片…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Name and Comments…</source>
        <translation>名称和注释…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Cell list</source>
        <translation>细胞列表</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>选择其他格式…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>A generation such as 5206, 1e9 or 2^40, or +1000 from here</source>
        <translation>代数，如 5206、1e9 或 2^40，或用 +1000 表示从当前往后</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to 2^62.</source>
        <translation>请输入 %1 到 2^62 之间的整数。</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>运行或暂停</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Big Step</source>
        <translation>前进一大步</translation>
    </message>
    <message>
        <source>Go to Generation…</source>
        <translation>转到指定代…</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Hyperspeed</source>
        <translation>超高速</translation>
    </message>
    <message>
        <source>The world has settled.</source>
        <translation>世界已稳定。</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>随机生成</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>New Soup…</source>
        <translation>新建随机汤…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>When the World Settles</source>
        <translation>世界稳定后</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Go to Coordinate</source>
        <translation>转到坐标</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes the next time that Rainbow Life starts.</source>
        <translation>语言将在下次启动 Rainbow Life 时更改。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Follow the Pattern</source>
        <translation>跟随图案</translation>
    </message>
    <message>
        <source>Go to Coordinate…</source>
        <translation>转到坐标…</translation>
    </message>
    <message>
        <source>%1 by One Cell</source>
        <translation>%1一格</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>About Rainbow Life</source>
        <translation>关于 Rainbow Life</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours. It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>一款生命游戏探索工具，每个细胞都会继承亲代的颜色。它是采用 MIT 许可证的自由软件，译文由模型翻译。</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>A live cell survives with these neighbours: %1</source>
        <translation>活细胞在有这些邻居时存活：%1</translation>
    </message>
    <message>
        <source>A dead cell is born with these neighbours: %1</source>
        <translation>死细胞在有这些邻居时诞生：%1</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>消亡</translation>
    </message>
    <message>
        <source>settles</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>自动保存失败：%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Single colour</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>色块</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>按物体</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Two-fold</source>
        <translation>二重</translation>
    </message>
    <message>
        <source>Four-fold</source>
        <translation>四重</translation>
    </message>
    <message>
        <source>Eight-fold</source>
        <translation>八重</translation>
    </message>
    <message>
        <source>Zoom in to draw.</source>
        <translation>请放大后再绘制。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>改色</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Recolour Brush</source>
        <translation>改色笔刷</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Use the Tool without a Mouse</source>
        <translation>不用鼠标使用工具</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Symmetry while drawing, about the middle of the view</source>
        <translation>绘制时的对称方式，以视图中心为基准</translation>
    </message>
    <message>
        <source>Print one JSON object instead of the summary.</source>
        <translation>输出一个 JSON 对象而不是摘要。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>only one file can be given</source>
        <translation>只能指定一个文件</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a count from %1 to 2^62, such as 1000, 1e9 or 2^40</source>
        <translation>%1 到 2^62 之间的数，如 1000、1e9 或 2^40</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”; expected: %3</source>
        <translation>--%1 不能是“%2”；应为：%3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Say what a pattern is, or what becomes of it.</source>
        <translation>说明图案是什么，或它会演化成什么。</translation>
    </message>
    <message>
        <source>Replace the file&apos;s rule and grid.</source>
        <translation>替换文件中的规则和网格。</translation>
    </message>
    <message>
        <source>give a file, or - for standard input</source>
        <translation>请指定文件，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>Run a pattern or a soup, and save it, picture it or record it.</source>
        <translation>运行图案或随机汤，并保存为文件、图片或动画。</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>需要一个命令</translation>
    </message>
    <message>
        <source>unknown command “%1”</source>
        <translation>未知命令“%1”</translation>
    </message>
    <message>
        <source>Try “rainbowlife-cli --help”.</source>
        <translation>请尝试“rainbowlife-cli --help”。</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%1×%2，位于 %3,%4</translation>
    </message>
    <message>
        <source>Generation: %1
Population: %2
Bounds: %3
Rule: %4
Engine: %5</source>
        <translation>代数：%1
细胞数：%2
边界：%3
规则：%4
引擎：%5</translation>
    </message>
    <message>
        <source>stopped at generation %1: %2</source>
        <translation>在第 %1 代停止：%2</translation>
    </message>
    <message>
        <source>Start from a random soup instead of a file.</source>
        <translation>从随机汤而不是文件开始。</translation>
    </message>
    <message>
        <source>The soup&apos;s share of live cells, from 0 to 1 (0.25).</source>
        <translation>随机汤中活细胞的比例，0 到 1（0.25）。</translation>
    </message>
    <message>
        <source>Decides the soup and the painting (1).</source>
        <translation>决定随机汤和着色（1）。</translation>
    </message>
    <message>
        <source>Of the soup: %1.</source>
        <translation>随机汤的对称方式：%1。</translation>
    </message>
    <message>
        <source>FILE is a picture to turn into cells.</source>
        <translation>FILE 是要转换成细胞的图片。</translation>
    </message>
    <message>
        <source>How far to advance: 1000, 1e9 or 2^40 (0).</source>
        <translation>推进多少代：1000、1e9 或 2^40（0）。</translation>
    </message>
    <message>
        <source>A newborn&apos;s colour: %1.</source>
        <translation>新生细胞的颜色：%1。</translation>
    </message>
    <message>
        <source>Repaint before running: %1.</source>
        <translation>运行前重新着色：%1。</translation>
    </message>
    <message>
        <source>A built-in palette, a GIMP palette or a hex list (classic).</source>
        <translation>内置调色板、GIMP 调色板或十六进制列表（classic）。</translation>
    </message>
    <message>
        <source>How many threads to use (all cores).</source>
        <translation>使用的线程数（所有核心）。</translation>
    </message>
    <message>
        <source>The engine&apos;s memory limit (half of RAM, at most 4096).</source>
        <translation>引擎的内存上限（内存的一半，最多 4096）。</translation>
    </message>
    <message>
        <source>Pixels a cell, or 0.5, 0.25 and so on (about 1024 pixels in all).</source>
        <translation>每个细胞的像素数，或 0.5、0.25 等（总共约 1024 像素）。</translation>
    </message>
    <message>
        <source>Steps for which dead cells fade in pictures, up to 255 (0).</source>
        <translation>图片中死细胞渐隐的步数，最多 255（0）。</translation>
    </message>
    <message>
        <source>Generations a frame of an animation (1).</source>
        <translation>动画每帧的代数（1）。</translation>
    </message>
    <message>
        <source>Frames a second of an animation (20).</source>
        <translation>动画每秒的帧数（20）。</translation>
    </message>
    <message>
        <source>a size such as 200x100</source>
        <translation>200x100 这样的尺寸</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>0 到 1 之间的数</translation>
    </message>
    <message>
        <source>a whole number of pixels, or 0.5, 0.25 and so on</source>
        <translation>整数像素数，或 0.5、0.25 等</translation>
    </message>
    <message>
        <source>--density and --symmetry go with --soup</source>
        <translation>--density 和 --symmetry 须与 --soup 一起使用</translation>
    </message>
    <message>
        <source>--from-picture needs a file</source>
        <translation>--from-picture 需要一个文件</translation>
    </message>
    <message>
        <source>%1: unknown extension; the formats are %2</source>
        <translation>%1：未知扩展名；支持的格式有 %2</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours.</source>
        <translation>一款生命游戏探索工具，每个细胞都会继承亲代的颜色。</translation>
    </message>
    <message>
        <source>too large: a pattern file holds at most %1 MB, or %2 MB if saved as .rle or .mc without gzip</source>
        <translation>过大：图案文件最多为 %1 MB，保存为不经 gzip 压缩的 .rle 或 .mc 时最多为 %2 MB</translation>
    </message>
    <message>
        <source>the run has stopped near %1 cells, the most that can be edited and saved</source>
        <translation>运行已在接近 %1 个细胞时停止，这是可编辑和保存的上限</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>the name must end in one of %1</source>
        <translation>文件名必须以下列扩展名之一结尾：%1</translation>
    </message>
    <message>
        <source>this format cannot hold the inheritance</source>
        <translation>此格式无法保存遗传方式</translation>
    </message>
    <message>
        <source>this format cannot hold the generation</source>
        <translation>此格式无法保存代数</translation>
    </message>
    <message>
        <source>this format cannot hold the position</source>
        <translation>此格式无法保存位置</translation>
    </message>
    <message>
        <source>Golly cannot open plaintext that is more than 20,000 cells wide; it reads RLE (.rle)</source>
        <translation>Golly 无法打开宽度超过 20,000 个细胞的纯文本；它能读取 RLE（.rle）</translation>
    </message>
    <message>
        <source>Golly cannot open macrocell in this rule; it reads RLE (.rle)</source>
        <translation>Golly 无法打开此规则的 macrocell；它能读取 RLE（.rle）</translation>
    </message>
    <message>
        <source>Golly cannot run a Larger than Life rule on this grid</source>
        <translation>Golly 无法在此网格上运行 Larger than Life 规则</translation>
    </message>
    <message>
        <source>its title, comments or other columns</source>
        <translation>其标题、注释或其他列</translation>
    </message>
    <message>
        <source>%1; save it as macrocell (.mc) instead</source>
        <translation>%1；请改存为 macrocell（.mc）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>it was not replaced, since it has changed on disk</source>
        <translation>文件已在磁盘上更改，因此未被替换</translation>
    </message>
    <message>
        <source>the frames of its timeline</source>
        <translation>其时间轴的各帧</translation>
    </message>
    <message>
        <source>settings for another program</source>
        <translation>其他程序的设置</translation>
    </message>
    <message>
        <source>colours or settings that could not be read</source>
        <translation>无法读取的颜色或设置</translation>
    </message>
    <message>
        <source>colours, which plain Life does not keep</source>
        <translation>颜色（普通生命游戏不保留颜色）</translation>
    </message>
    <message>
        <source>the markings of %1</source>
        <translation>%1 的标记</translation>
    </message>
    <message>
        <source>the letters x, y and z that mark some of its cells</source>
        <translation>用来标记部分细胞的字母 x、y、z</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>the last whole world is kept in %1</source>
        <translation>最后一个完整的世界已保存在 %1</translation>
    </message>
    <message>
        <source>%1: %2% after %3 s</source>
        <translation>%1：%2%，已用 %3 秒</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Write this file, or with - RLE to standard output; repeatable. %1</source>
        <translation>写入此文件；用 - 则把 RLE 写到标准输出；可重复。%1</translation>
    </message>
    <message>
        <source>This closes as soon as it is saved.</source>
        <translation>保存完成后即关闭。</translation>
    </message>
    <message>
        <source>An export from “%1” is still being written.</source>
        <translation>“%1”的导出仍在写入。</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>保持打开</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>another program or window has written this file in the meantime, and saving would undo that</source>
        <translation>其他程序或窗口已在此期间写入此文件，保存会覆盖那些更改</translation>
    </message>
    <message>
        <source>Save “%1” anyway?</source>
        <translation>仍要保存“%1”吗？</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Keep what is open here</source>
        <translation>保留此处打开的内容</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save writes it again.</source>
        <translation>“%1”已不在磁盘上。保存即可重新写入。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>“%1”已在磁盘上更改。</translation>
    </message>
    <message>
        <source>Another saved palette has this name.</source>
        <translation>已有另一个保存的调色板使用此名称。</translation>
    </message>
    <message>
        <source>A running soup</source>
        <translation>运行中的随机汤</translation>
    </message>
    <message>
        <source>An empty world</source>
        <translation>空白世界</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>所有核心</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>启动时打开</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>All tabs and windows share the memory and the threads.</source>
        <translation>所有标签页和窗口共用内存和线程。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Duplicate Tab</source>
        <translation>复制标签页</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Open worlds</source>
        <translation>打开的世界</translation>
    </message>
    <message>
        <source>The next preset or library pattern takes this tab, unless you edit it.</source>
        <translation>除非您编辑此标签页，否则下一个预设或图案库中的图案会取代它。</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>随机汤 %1</translation>
    </message>
    <message>
        <source>There are frames of this name already, from “%1” to “%2”. Replace that whole run?</source>
        <translation>已有同名的帧，从“%1”到“%2”。要替换整个序列吗？</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Patterns or screenshots to open, each in a tab.</source>
        <translation>要打开的图案或截图，各占一个标签页。</translation>
    </message>
    <message>
        <source>Discard your changes to “%1”, and reload it?</source>
        <translation>要放弃对“%1”的更改并重新载入吗？</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>全部放弃</translation>
    </message>
    <message>
        <source>Also unsaved: %1</source>
        <translation>同样未保存：%1</translation>
    </message>
    <message>
        <source>“%1” was opened without %2.</source>
        <translation>打开“%1”时略去了：%2。</translation>
    </message>
    <message>
        <source>the file holds more than was read from it, and saving would destroy %1</source>
        <translation>文件中有未被读取的内容，保存会毁掉%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 inheritance runs only on the cells engine, at range 1</source>
        <translation>%1 遗传只能在 cells 引擎上以范围 1 运行</translation>
    </message>
    <message>
        <source>%1 inheritance works only at range 1; use one that blends, such as average or tone</source>
        <translation>%1 遗传只适用于范围 1；请改用 average 或 tone 等混合方式</translation>
    </message>
    <message>
        <source>its cells and colours have no period of up to %1 generations, so its end cross-fades into its start</source>
        <translation>其细胞和颜色在 %1 代以内没有周期，因此结尾会淡入开头</translation>
    </message>
    <message>
        <source>MP4 needs an ffmpeg with the libx264 encoder, which this one lacks; install another, or export a GIF</source>
        <translation>MP4 需要带 libx264 编码器的 ffmpeg，而当前的没有；请另行安装，或导出 GIF</translation>
    </message>
    <message>
        <source>this format cannot hold the palette or the look</source>
        <translation>此格式无法保存调色板或外观</translation>
    </message>
    <message>
        <source>its inheritance “%1” is not known here, so newborns will take the average</source>
        <translation>此处不认识其遗传方式“%1”，新生细胞将取平均值</translation>
    </message>
    <message>
        <source>Every cell is white.</source>
        <translation>所有细胞都是白色。</translation>
    </message>
    <message>
        <source>The mean of the parents&apos; red, green and blue. Mixtures dim in time.</source>
        <translation>亲代红、绿、蓝的平均值。混合色会逐渐变暗。</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as bright and strong as can be.</source>
        <translation>亲代的平均色相，尽可能明亮鲜艳。</translation>
    </message>
    <message>
        <source>The commonest colour; but three different parents give a fourth.</source>
        <translation>最多的颜色；但三个不同的亲代会生出第四种。</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as light and as strong as they are.</source>
        <translation>亲代的平均色相，明度和浓度与亲代相当。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>As Tone, and then a little further along the rainbow. Grey counts as red.</source>
        <translation>同“色调”，再沿彩虹前进一点。灰色算作红色。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>certain shapes of %1</source>
        <translation>特定排列的 %1</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>永远不会有细胞诞生。</translation>
    </message>
    <message>
        <source>A cell is born with %1 live neighbours.</source>
        <translation>有 %1 个活邻居时，细胞诞生。</translation>
    </message>
    <message>
        <source>It lives for one generation only.</source>
        <translation>它只存活一代。</translation>
    </message>
    <message>
        <source>It survives with %1.</source>
        <translation>有 %1 个时存活。</translation>
    </message>
    <message>
        <source>Each row follows from the three cells above it, and no cell ever dies.</source>
        <translation>每一行由上方的三个细胞决定，细胞永不死亡。</translation>
    </message>
    <message>
        <source>Each cell counts by its weight.</source>
        <translation>每个细胞按其权重计数。</translation>
    </message>
    <message>
        <source>Neighbours lie up to %1 cells away.</source>
        <translation>邻居最远可达 %1 格。</translation>
    </message>
    <message>
        <source>A live cell counts itself.</source>
        <translation>活细胞把自己也计算在内。</translation>
    </message>
    <message>
        <source>It has %1 neighbours.</source>
        <translation>它有 %1 个邻居。</translation>
    </message>
    <message>
        <source>Then it fades, and its place is free again after %1 generations.</source>
        <translation>随后它逐渐褪去，%1 代之后位置重新空出。</translation>
    </message>
    <message>
        <source>Next Births and Deaths</source>
        <translation>下一步的诞生与死亡</translation>
    </message>
    <message>
        <source>Strong Grid</source>
        <translation>醒目网格</translation>
    </message>
    <message>
        <source>Generation Counter in Full Screen</source>
        <translation>全屏时显示代数</translation>
    </message>
    <message>
        <source>For a Class</source>
        <translation>课堂辅助</translation>
    </message>
    <message>
        <source>Zoom in to see them.</source>
        <translation>放大后才能看到。</translation>
    </message>
    <message>
        <source>A ring marks a cell that will be born, and a cross one that will die.</source>
        <translation>圆圈表示将诞生的细胞，叉号表示将死亡的细胞。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, about %3.</source>
        <translation>%1 × %2 像素，约 %3。</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm.</source>
        <translation>打印尺寸为 %1 × %2 厘米。</translation>
    </message>
    <message>
        <source>It repeats exactly, with period %1.</source>
        <translation>它精确重复，周期为 %1。</translation>
    </message>
    <message>
        <source>It has no period that short, so its end will cross-fade into its start.</source>
        <translation>它没有这么短的周期，因此结尾会淡入开头。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>无缝循环</translation>
    </message>
    <message>
        <source>Exactly one period, if there is one of up to this many generations.</source>
        <translation>若在此代数以内存在周期，则恰好导出一个周期。</translation>
    </message>
    <message>
        <source>Fill it, and cut off the edges</source>
        <translation>填满并裁去边缘</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Swap width and height</source>
        <translation>交换宽和高</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Melt slowly</source>
        <translation>缓慢融化</translation>
    </message>
    <message>
        <source>It runs under the present rule, %1.</source>
        <translation>它使用当前规则 %1。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>With 3 neighbours, a cell is born.</source>
        <translation>有 3 个邻居，细胞诞生。</translation>
    </message>
    <message>
        <source>With 2 or 3, it lives on.</source>
        <translation>有 2 或 3 个，继续存活。</translation>
    </message>
    <message>
        <source>With fewer or more, it dies.</source>
        <translation>更少或更多，则死亡。</translation>
    </message>
    <message>
        <source>A newborn takes the average of its parents&apos; colours.</source>
        <translation>新生细胞取亲代颜色的平均值。</translation>
    </message>
    <message>
        <source>Three things to try</source>
        <translation>试试这三件事</translation>
    </message>
    <message>
        <source>Ask any cell why it has its colour</source>
        <translation>问问任意细胞为何是这个颜色</translation>
    </message>
    <message>
        <source>Browse other worlds</source>
        <translation>浏览其他世界</translation>
    </message>
    <message>
        <source>Show Ancestors</source>
        <translation>显示祖先</translation>
    </message>
    <message>
        <source>The first ancestors</source>
        <translation>最早的祖先</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Select some cells first, or click one with Why This Colour.</source>
        <translation>请先选择细胞，或用“为何是这个颜色？”点击一个细胞。</translation>
    </message>
    <message>
        <source>Tracing ancestors…</source>
        <translation>正在追溯祖先…</translation>
    </message>
    <message>
        <source>No cell lives there.</source>
        <translation>那里没有活细胞。</translation>
    </message>
    <message>
        <source>The line goes on, but ancestry ends after %1 generations or %2 cells in all.</source>
        <translation>世系仍在延续，但追溯最多到 %1 代或共 %2 个细胞。</translation>
    </message>
    <message>
        <source>The line begins here.</source>
        <translation>世系由此开始。</translation>
    </message>
    <message>
        <source>It will be born in generation %1. Parents: %2.</source>
        <translation>将在第 %1 代诞生。亲代：%2 个。</translation>
    </message>
    <message>
        <source>Born in generation %1. Parents: %2.</source>
        <translation>诞生于第 %1 代。亲代：%2 个。</translation>
    </message>
    <message>
        <source>It got its colour from an edit in generation %1.</source>
        <translation>它的颜色来自第 %1 代的一次编辑。</translation>
    </message>
    <message>
        <source>It has been here since the start, in generation %1.</source>
        <translation>它从起点（第 %1 代）就在这里。</translation>
    </message>
    <message>
        <source>It has lived for more than %1 generations.</source>
        <translation>它已存活超过 %1 代。</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Why This Colour?</source>
        <translation>为何是这个颜色？</translation>
    </message>
    <message>
        <source>Point at any cell.</source>
        <translation>请指向任意细胞。</translation>
    </message>
    <message>
        <source>Looking back through the generations…</source>
        <translation>正在回溯各代…</translation>
    </message>
    <message>
        <source>How far each birth turns the hue</source>
        <translation>每次诞生使色相转动多少</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>How much light cells shed</source>
        <translation>细胞发出多少光</translation>
    </message>
    <message>
        <source>New Palette</source>
        <translation>新建调色板</translation>
    </message>
    <message>
        <source>Paste Hex Colours</source>
        <translation>粘贴十六进制颜色</translation>
    </message>
    <message>
        <source>Take from a Picture…</source>
        <translation>从图片提取…</translation>
    </message>
    <message>
        <source>Make, save, import or export a palette</source>
        <translation>新建、保存、导入或导出调色板</translation>
    </message>
    <message>
        <source>Copy some colours such as #e76f51 #2a9d8f first. The clipboard: %1</source>
        <translation>请先复制 #e76f51 #2a9d8f 这样的颜色。剪贴板：%1</translation>
    </message>
    <message>
        <source>Drag here to move this panel.</source>
        <translation>拖动此处可移动面板。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>预设…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>边缘相连</translation>
    </message>
    <message>
        <source>1 in %1 seconds</source>
        <translation>每 %1 秒 1 步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Print, %1 at %2 dpi</source>
        <translation>打印，%1，%2 dpi</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Small square</source>
        <translation>小正方形</translation>
    </message>
    <message>
        <source>Large square</source>
        <translation>大正方形</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>A picture of exactly these pixels, with the world fitted and centred.</source>
        <translation>恰好为此像素尺寸的图片，世界缩放适配并居中。</translation>
    </message>
    <message>
        <source>Such as #102030 or white (black).</source>
        <translation>例如 #102030 或 white（black）。</translation>
    </message>
    <message>
        <source>Their shape: %1 (square).</source>
        <translation>细胞形状：%1（square）。</translation>
    </message>
    <message>
        <source>The light that cells shed, from 0 to 100 (0).</source>
        <translation>细胞发出的光，0 到 100（0）。</translation>
    </message>
    <message>
        <source>An animation that repeats seamlessly; -g is then the longest period to look for (200).</source>
        <translation>无缝重复的动画；此时 -g 为要寻找的最长周期（200）。</translation>
    </message>
    <message>
        <source>a colour such as #102030 or white</source>
        <translation>#102030 或 white 这样的颜色</translation>
    </message>
    <message>
        <source>The commonest colour among the parents. In a tie, the first from the top left.</source>
        <translation>亲代中最多的颜色。数量相同时取左上方起的第一个。</translation>
    </message>
    <message>
        <source>It starts at generation %1, when its colours and trails have settled.</source>
        <translation>它从第 %1 代开始，那时颜色和残影已稳定。</translation>
    </message>
    <message>
        <source>Generation %1. Ancestors: %2.</source>
        <translation>第 %1 代。祖先：%2 个。</translation>
    </message>
    <message>
        <source>more patterns follow the first, and were kept only as comments</source>
        <translation>第一个图案之后还有更多图案，它们仅作为注释保留</translation>
    </message>
    <message>
        <source>at range %1, N@ takes %2 hex digits</source>
        <translation>范围为 %1 时，N@ 需要 %2 位十六进制数字</translation>
    </message>
    <message>
        <source>the neighbourhood NG runs only up to range %1</source>
        <translation>邻域 NG 最多只支持范围 %1</translation>
    </message>
    <message>
        <source>there is no neighbourhood N%1</source>
        <translation>没有邻域 N%1</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>斜十字</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>井字</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>对齐棋盘</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Asterisk</source>
        <translation>星号</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>三脚架</translation>
    </message>
    <message>
        <source>Only the live cells were kept. Undo brings back the rest.</source>
        <translation>只保留了活细胞。撤销可恢复其余细胞。</translation>
    </message>
    <message>
        <source>it runs no rule with state weights or triangles</source>
        <translation>它不能运行带状态权重或三角网格的规则</translation>
    </message>
    <message>
        <source>this zip archive holds a script and no pattern; a script in an archive is never run</source>
        <translation>此 zip 压缩包只有脚本而没有图案；压缩包中的脚本绝不会运行</translation>
    </message>
    <message>
        <source>this zip archive holds no pattern; if it is a spreadsheet, save it as CSV</source>
        <translation>此 zip 压缩包中没有图案；如果它是电子表格，请另存为 CSV</translation>
    </message>
    <message>
        <source>the zip archive has no file “%1”</source>
        <translation>zip 压缩包中没有文件“%1”</translation>
    </message>
    <message>
        <source>this format cannot hold states, so only the live cells are written</source>
        <translation>此格式无法保存状态，因此只写入活细胞</translation>
    </message>
    <message>
        <source>the text around its rule</source>
        <translation>规则前后的文字</translation>
    </message>
    <message>
        <source>rule files that it does not use</source>
        <translation>未用到的规则文件</translation>
    </message>
    <message>
        <source>it holds %1 patterns, of which “%2” was opened; for another, add / and its name to the path</source>
        <translation>其中有 %1 个图案，已打开“%2”；要打开其他图案，请在路径后加上 / 和它的名称</translation>
    </message>
    <message>
        <source>Rule file</source>
        <translation>规则文件</translation>
    </message>
    <message>
        <source>this is a zip archive inside another archive; unpack the outer one</source>
        <translation>这是嵌套在另一个压缩包中的 zip；请先解开外层</translation>
    </message>
    <message>
        <source>the zip archive cannot be read: %1</source>
        <translation>无法读取 zip 压缩包：%1</translation>
    </message>
    <message>
        <source>too large: it inflates to more than %1 MB</source>
        <translation>过大：解压后超过 %1 MB</translation>
    </message>
    <message>
        <source>the zip archive is damaged: a file in it is not of its stated size</source>
        <translation>zip 压缩包已损坏：其中某个文件的大小与声明不符</translation>
    </message>
    <message>
        <source>its rule has B0 and a range, and will now run as in Golly; the first Rainbow Life ran it differently</source>
        <translation>其规则带有 B0 和范围，现在将按 Golly 的方式运行；第一版 Rainbow Life 的运行方式与此不同</translation>
    </message>
    <message>
        <source>too large: a rule file holds at most %1 MB</source>
        <translation>过大：规则文件最多 %1 MB</translation>
    </message>
    <message>
        <source>unknown rule “%1”: it is not a rule such as B3/S23 or a name such as HighLife, and there is no %2 in %3</source>
        <translation>未知规则“%1”：它不是 B3/S23 这样的规则，也不是 HighLife 这样的名称，而且 %3 中没有 %2</translation>
    </message>
    <message>
        <source>it holds too many rule files</source>
        <translation>其中的规则文件过多</translation>
    </message>
    <message>
        <source>“%1” is not a state from 1 to %2</source>
        <translation>“%1”不是 1 到 %2 之间的状态</translation>
    </message>
    <message>
        <source>a variable needs a name and states, as in var a={1,2}</source>
        <translation>变量需要名称和状态，例如 var a={1,2}</translation>
    </message>
    <message>
        <source>a table has at most %1 variables</source>
        <translation>规则表最多有 %1 个变量</translation>
    </message>
    <message>
        <source>a table with %1 states has at most %2 transitions</source>
        <translation>有 %1 个状态的规则表最多有 %2 条转换</translation>
    </message>
    <message>
        <source>a transition needs %1 entries</source>
        <translation>一条转换需要 %1 项</translation>
    </message>
    <message>
        <source>%1 must stand here, with a number from %2 to %3</source>
        <translation>此处应为 %1，其值在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>a tree has 4 or 8 neighbours</source>
        <translation>规则树有 4 个或 8 个邻居</translation>
    </message>
    <message>
        <source>a node is a level from 1 to %1, and %2 numbers</source>
        <translation>节点由 1 到 %1 的层级和 %2 个数组成</translation>
    </message>
    <message>
        <source>node %1 is not one level lower</source>
        <translation>节点 %1 不是恰好低一层</translation>
    </message>
    <message>
        <source>the tree must have %1 nodes, and end with one of level %2</source>
        <translation>规则树必须有 %1 个节点，并以第 %2 层的节点结束</translation>
    </message>
    <message>
        <source>electron head</source>
        <translation>电子头</translation>
    </message>
    <message>
        <source>electron tail</source>
        <translation>电子尾</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>蚂蚁</translation>
    </message>
    <message>
        <source>ant on the trail</source>
        <translation>足迹上的蚂蚁</translation>
    </message>
    <message>
        <source>under construction</source>
        <translation>建造中</translation>
    </message>
    <message>
        <source>ordinary line</source>
        <translation>普通线路</translation>
    </message>
    <message>
        <source>ordinary line, excited</source>
        <translation>普通线路（激发）</translation>
    </message>
    <message>
        <source>special line</source>
        <translation>特殊线路</translation>
    </message>
    <message>
        <source>special line, excited</source>
        <translation>特殊线路（激发）</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>汇合点</translation>
    </message>
    <message>
        <source>junction, excited</source>
        <translation>汇合点（激发）</translation>
    </message>
    <message>
        <source>crossing, excited</source>
        <translation>交叉点（激发）</translation>
    </message>
    <message>
        <source>alternating rules must be of one Life-like family, with the same neighbours and states</source>
        <translation>交替规则必须属于同一个类生命游戏族，且邻居和状态相同</translation>
    </message>
    <message>
        <source>alternating rules cannot have B0</source>
        <translation>交替规则不能带有 B0</translation>
    </message>
    <message>
        <source>live</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>once live</source>
        <translation>曾经存活</translation>
    </message>
    <message>
        <source>marked, live</source>
        <translation>已标记，存活</translation>
    </message>
    <message>
        <source>marked, dead</source>
        <translation>已标记，死亡</translation>
    </message>
    <message>
        <source>live from the start</source>
        <translation>从一开始就存活</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>kills, and counts as live</source>
        <translation>致死，并算作存活</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>致死</translation>
    </message>
    <message>
        <source>counts as live</source>
        <translation>算作存活</translation>
    </message>
    <message>
        <source>inert</source>
        <translation>惰性</translation>
    </message>
    <message>
        <source>gives birth, and counts as live</source>
        <translation>催生，并算作存活</translation>
    </message>
    <message>
        <source>gives birth</source>
        <translation>催生</translation>
    </message>
    <message>
        <source>gives birth and kills</source>
        <translation>催生并致死</translation>
    </message>
    <message>
        <source>counts as live beside live cells</source>
        <translation>在活细胞旁算作存活</translation>
    </message>
    <message>
        <source>kills, and counts as live beside live cells</source>
        <translation>致死，在活细胞旁算作存活</translation>
    </message>
    <message>
        <source>counts as live for births</source>
        <translation>对诞生算作存活</translation>
    </message>
    <message>
        <source>counts as live for survival</source>
        <translation>对存续算作存活</translation>
    </message>
    <message>
        <source>%1 follows only a rule with two states and range 1, and with B0 only if it has S8</source>
        <translation>%1 只能跟在两状态、范围为 1 的规则之后；带 B0 时还须有 S8</translation>
    </message>
    <message>
        <source>state weights are one hex digit for each of the %1 states</source>
        <translation>状态权重须为 %1 个状态各给一位十六进制数</translation>
    </message>
    <message>
        <source>From even generations: %1 From odd ones: %2</source>
        <translation>从偶数代：%1 从奇数代：%2</translation>
    </message>
    <message>
        <source>A rule with %1 states and %2 neighbours.</source>
        <translation>有 %1 个状态和 %2 个邻居的规则。</translation>
    </message>
    <message>
        <source>More states show where cells have lived, and mark some of them.</source>
        <translation>其他状态显示细胞曾经存活之处，并标记其中一些。</translation>
    </message>
    <message>
        <source>More states feed or kill the cells beside them.</source>
        <translation>其他状态会滋养或杀死旁边的细胞。</translation>
    </message>
    <message>
        <source>The state to draw</source>
        <translation>要绘制的状态</translation>
    </message>
    <message>
        <source>Draw the Next State</source>
        <translation>绘制下一个状态</translation>
    </message>
    <message>
        <source>Draw the Previous State</source>
        <translation>绘制上一个状态</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>衰亡中</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>This zip archive holds several patterns.</source>
        <translation>此 zip 压缩包中有多个图案。</translation>
    </message>
    <message>
        <source>The clipboard held a rule and no cells, so this world has that rule.</source>
        <translation>剪贴板中只有规则而没有细胞，因此这个世界采用了该规则。</translation>
    </message>
    <message>
        <source>State colours</source>
        <translation>状态颜色</translation>
    </message>
    <message>
        <source>Inherited colours</source>
        <translation>遗传颜色</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Generations a step, such as 30, 35328 or 1e6</source>
        <translation>每步的代数，例如 30、35328 或 1e6</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Add or Move Labels</source>
        <translation>添加或移动标签</translation>
    </message>
    <message>
        <source>Click to add a label. Drag one to move it, or click it to change it. Esc ends.</source>
        <translation>单击以添加标签。拖动可移动，单击可修改。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A label cannot lie this far out.</source>
        <translation>标签不能放在这么远的地方。</translation>
    </message>
    <message>
        <source>Text; with none, the label is removed</source>
        <translation>文字；留空则删除该标签</translation>
    </message>
    <message>
        <source>Follow the Viewer Script</source>
        <translation>遵循查看器脚本</translation>
    </message>
    <message>
        <source>Look here first for rule files; repeatable.</source>
        <translation>优先在此查找规则文件；可重复。</translation>
    </message>
    <message>
        <source>there is no folder “%1”</source>
        <translation>没有文件夹“%1”</translation>
    </message>
    <message>
        <source>the convolution engine runs no markings, so only the live cells were kept</source>
        <translation>convolution 引擎不能运行标记，因此只保留了活细胞</translation>
    </message>
    <message>
        <source>Advance Selection</source>
        <translation>推进选区</translation>
    </message>
    <message>
        <source>Advance Outside</source>
        <translation>推进选区之外</translation>
    </message>
    <message>
        <source>the area is too large: the limit is %1 cells</source>
        <translation>区域过大：上限为 %1 个细胞</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>设定代数</translation>
    </message>
    <message>
        <source>under this rule, an even generation must stay even, and an odd one odd</source>
        <translation>在此规则下，偶数代必须保持为偶数，奇数代必须保持为奇数</translation>
    </message>
    <message>
        <source>Make This the Start</source>
        <translation>将当前设为起点</translation>
    </message>
    <message>
        <source>Reset now comes back to this world.</source>
        <translation>现在重置会回到这个世界。</translation>
    </message>
    <message>
        <source>this format cannot hold the bookmarks</source>
        <translation>此格式无法保存书签</translation>
    </message>
    <message>
        <source>From the Life Lexicon, by Stephen A. Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).</source>
        <translation>摘自 Life Lexicon，作者 Stephen A. Silver，由 Dave Greene 和 David Bell 更新（CC BY-SA 3.0）。</translation>
    </message>
    <message>
        <source>The cells are triangles.</source>
        <translation>细胞是三角形。</translation>
    </message>
    <message>
        <source>This piece does not repeat, so it cannot go further back.</source>
        <translation>这个部件不会重复，因此无法再后退。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Only a still life, an oscillator or a spaceship has an apgcode.</source>
        <translation>只有静物、振荡器和飞船才有 apgcode。</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>Plain RLE, for a Forum</source>
        <translation>纯 RLE（用于论坛）</translation>
    </message>
    <message>
        <source>Tile with the Clipboard</source>
        <translation>用剪贴板平铺</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1</source>
        <translation>无法粘贴剪贴板内容：%1</translation>
    </message>
    <message>
        <source>The clipboard held another version of this world&apos;s rule, which it now has.</source>
        <translation>剪贴板中是这个世界所用规则的另一个版本，现已采用。</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>放下</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>相位 %1</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>无预影</translation>
    </message>
    <message>
        <source>Next Paste Mode</source>
        <translation>下一种粘贴模式</translation>
    </message>
    <message>
        <source>Ghost: Look Twice as Far</source>
        <translation>预影：加倍</translation>
    </message>
    <message>
        <source>Ghost: Look Half as Far</source>
        <translation>预影：减半</translation>
    </message>
    <message>
        <source>Advance Selection or Paste</source>
        <translation>推进选区或粘贴内容</translation>
    </message>
    <message>
        <source>Step the Paste Back</source>
        <translation>粘贴内容后退一步</translation>
    </message>
    <message>
        <source>Selected: %1 × %2, population %3</source>
        <translation>已选：%1 × %2，细胞数 %3</translation>
    </message>
    <message>
        <source>This pattern has no comments.</source>
        <translation>此图案没有注释。</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>保存选区…</translation>
    </message>
    <message>
        <source>Open Selection in a Tab</source>
        <translation>在标签页中打开选区</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>%1 的一部分</translation>
    </message>
    <message>
        <source>Next Pattern</source>
        <translation>下一个图案</translation>
    </message>
    <message>
        <source>Previous Pattern</source>
        <translation>上一个图案</translation>
    </message>
    <message>
        <source>Add Selection to My Library…</source>
        <translation>将选区加入我的图案库…</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>Search the Library</source>
        <translation>搜索图案库</translation>
    </message>
    <message>
        <source>Search names, authors, comments, rules and apgcodes</source>
        <translation>搜索名称、作者、注释、规则和 apgcode</translation>
    </message>
    <message>
        <source>Choose a pattern in the library first.</source>
        <translation>请先在图案库中选择一个图案。</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的图案库</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>Your library already has a pattern of that name.</source>
        <translation>您的图案库中已有同名图案。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>Rotate or Flip</source>
        <translation>旋转或翻转</translation>
    </message>
    <message>
        <source>Fill or Clear</source>
        <translation>填充或清除</translation>
    </message>
    <message>
        <source>Advance a Part</source>
        <translation>局部推进</translation>
    </message>
    <message>
        <source>Save or Open the Selection</source>
        <translation>保存或打开选区</translation>
    </message>
    <message>
        <source>Set the Generation&apos;s Number…</source>
        <translation>设定当前代数…</translation>
    </message>
    <message>
        <source>The cells stay as they are, and the timeline starts again from this number</source>
        <translation>细胞保持不变，时间线从这个数重新开始</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Add a Bookmark…</source>
        <translation>添加书签…</translation>
    </message>
    <message>
        <source>A name for this place and generation</source>
        <translation>为此位置和代数命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>This is the place. Its generation, %1, lies before the timeline&apos;s start.</source>
        <translation>位置已到。它的代数 %1 早于时间线的起点。</translation>
    </message>
    <message>
        <source>The viewer script no longer loops, so that your edit stays.</source>
        <translation>查看器脚本不再循环，以保留您的修改。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here; expected: %2</source>
        <translation>此处不能是“%1”；应为：%2</translation>
    </message>
    <message>
        <source>“%1” is neither a variable nor a state below %2</source>
        <translation>“%1”既不是变量，也不是小于 %2 的状态</translation>
    </message>
    <message>
        <source>a table must begin with n_states, neighborhood and symmetries</source>
        <translation>规则表必须以 n_states、neighborhood 和 symmetries 开头</translation>
    </message>
    <message>
        <source>A gun of period %1. Each period it emits %2.</source>
        <translation>周期为 %1 的枪。每个周期发射 %2。</translation>
    </message>
    <message>
        <source>A rake of period %1 that moves at %2. Each period it emits %3.</source>
        <translation>周期为 %1 的耙子，以 %2 移动。每个周期发射 %3。</translation>
    </message>
    <message>
        <source>A puffer of period %1 that moves at %2. Each period it leaves %3.</source>
        <translation>周期为 %1 的喷烟车，以 %2 移动。每个周期留下 %3。</translation>
    </message>
    <message>
        <source>the search&apos;s “%1” is missing or damaged</source>
        <translation>搜索中的“%1”缺失或已损坏</translation>
    </message>
    <message>
        <source>this is not a saved search, or it is cut short</source>
        <translation>这不是已保存的搜索，或文件不完整</translation>
    </message>
    <message>
        <source>this search was saved by a later version of Rainbow Life</source>
        <translation>此搜索由更新版本的 Rainbow Life 保存</translation>
    </message>
    <message>
        <source>a search needs a rule with two states and range 1, which %1 is not</source>
        <translation>搜索需要两状态且范围为 1 的规则，而 %1 不是</translation>
    </message>
    <message>
        <source>Soup search</source>
        <translation>随机汤搜索</translation>
    </message>
    <message>
        <source>an inheritance needs a name of its own, in small letters, digits, - and _</source>
        <translation>遗传方式需要独有的名称，由小写字母、数字、- 和 _ 组成</translation>
    </message>
    <message>
        <source>a soup with four-fold, eight-fold or diagonal symmetry must be square</source>
        <translation>具有四重、八重或对角对称的随机汤必须是正方形</translation>
    </message>
    <message>
        <source>there are too many cells for a cell array</source>
        <translation>细胞过多，无法放入细胞数组</translation>
    </message>
    <message>
        <source>argument %1 must be %2</source>
        <translation>参数 %1 必须是%2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>an array of whole numbers</source>
        <translation>整数数组</translation>
    </message>
    <message>
        <source>{} or {x, y, width, height}</source>
        <translation>{} 或 {x, y, 宽, 高}</translation>
    </message>
    <message>
        <source>a cell array with states from 0 to 255</source>
        <translation>状态为 0 到 255 的细胞数组</translation>
    </message>
    <message>
        <source>a table of settings</source>
        <translation>设置表</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>%1,%2 is outside the grid</source>
        <translation>%1,%2 在网格之外</translation>
    </message>
    <message>
        <source>the inheritance holds too much data</source>
        <translation>该遗传方式包含的数据过多</translation>
    </message>
    <message>
        <source>the inheritance has failed: %1</source>
        <translation>遗传方式出错：%1</translation>
    </message>
    <message>
        <source>it must return a colour, from 0 to 0xffffff</source>
        <translation>它必须返回 0 到 0xffffff 之间的颜色</translation>
    </message>
    <message>
        <source>Written in Lua. It lasts until Rainbow Life is closed.</source>
        <translation>用 Lua 编写，在关闭 Rainbow Life 之前有效。</translation>
    </message>
    <message>
        <source>the script needs more than its share of the memory limit, %1 MB</source>
        <translation>脚本所需内存超过了它在内存上限中的份额（%1 MB）</translation>
    </message>
    <message>
        <source>“%1” is not a whole number up to 2^62</source>
        <translation>“%1”不是 2^62 以内的整数</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>调色板须有 1 到 %1 种颜色</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>没有选区</translation>
    </message>
    <message>
        <source>no more layers can be added</source>
        <translation>无法添加更多图层</translation>
    </message>
    <message>
        <source>there is only one layer</source>
        <translation>只有一个图层</translation>
    </message>
    <message>
        <source>there is no option “%1”</source>
        <translation>没有“%1”这个选项</translation>
    </message>
    <message>
        <source>Rainbow Life does not have this function</source>
        <translation>Rainbow Life 没有此函数</translation>
    </message>
    <message>
        <source>Large object, %1×%2, of %3 cells</source>
        <translation>大型对象，%1×%2，共 %3 个细胞</translation>
    </message>
    <message>
        <source>What Lives Here?</source>
        <translation>这里有什么生物？</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Lua, such as %1</source>
        <translation>Lua，例如 %1</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translation>运行脚本…</translation>
    </message>
    <message>
        <source>Recent Scripts</source>
        <translation>最近的脚本</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>My Scripts</source>
        <translation>我的脚本</translation>
    </message>
    <message>
        <source>Golly&apos;s Scripts</source>
        <translation>Golly 的脚本</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>The script “%1” is about to replace a file.</source>
        <translation>脚本“%1”即将替换一个文件。</translation>
    </message>
    <message>
        <source>A script is running already. Esc stops it.</source>
        <translation>已有脚本在运行。按 Esc 可停止。</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>脚本已停止。</translation>
    </message>
    <message>
        <source>The script has stopped with an error.</source>
        <translation>脚本因错误而停止。</translation>
    </message>
    <message>
        <source>the script was stopped, since its world was changed meanwhile</source>
        <translation>脚本已停止，因为它的世界在此期间被更改</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>枪</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>耙子</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>喷烟车</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>First soup</source>
        <translation>首个随机汤</translation>
    </message>
    <message>
        <source>1 in %1 soups</source>
        <translation>每 %1 个汤出现 1 次</translation>
    </message>
    <message>
        <source>%1 a soup</source>
        <translation>每个汤 %1 个</translation>
    </message>
    <message>
        <source>Open the soup that made it</source>
        <translation>打开产生它的随机汤</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>随机汤搜索</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Notable soups</source>
        <translation>值得注意的汤</translation>
    </message>
    <message>
        <source>Open Search…</source>
        <translation>打开搜索…</translation>
    </message>
    <message>
        <source>Open Search</source>
        <translation>打开搜索</translation>
    </message>
    <message>
        <source>Save Search…</source>
        <translation>保存搜索…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>保存搜索</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Earlier Searches</source>
        <translation>以前的搜索</translation>
    </message>
    <message>
        <source>Open, save or export</source>
        <translation>打开、保存或导出</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Runs random 16×16 soups under the current rule, and counts what they leave.</source>
        <translation>按当前规则运行 16×16 的随机汤，并统计它们留下的对象。</translation>
    </message>
    <message>
        <source>Soups: %1</source>
        <translation>随机汤：%1</translation>
    </message>
    <message>
        <source>Unsettled: %1</source>
        <translation>未稳定：%1</translation>
    </message>
    <message>
        <source>New Search</source>
        <translation>新搜索</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>长寿</translation>
    </message>
    <message>
        <source>About %1 generations</source>
        <translation>约 %1 代</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>%1 cells once settled</source>
        <translation>稳定后有 %1 个细胞</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>未稳定</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>随机汤</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Go On without Colour</source>
        <translation>不带颜色继续</translation>
    </message>
    <message>
        <source>Keep the colours</source>
        <translation>保留颜色</translation>
    </message>
    <message>
        <source>Colour makes this run over a thousand times slower.</source>
        <translation>颜色使这次运行慢了一千倍以上。</translation>
    </message>
    <message>
        <source>Colour makes this run about %1 times slower.</source>
        <translation>颜色使这次运行慢了约 %1 倍。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Two mirrors</source>
        <translation>双镜像</translation>
    </message>
    <message>
        <source>Two diagonals</source>
        <translation>双对角</translation>
    </message>
    <message>
        <source>too many files are given</source>
        <translation>给出的文件过多</translation>
    </message>
    <message>
        <source>Run many random soups, and count the objects that they leave.</source>
        <translation>运行大量随机汤，并统计它们留下的对象。</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one that was written for Golly.</source>
        <translation>运行 Lua 脚本，例如为 Golly 编写的脚本。</translation>
    </message>
    <message>
        <source>The answer to the script&apos;s next question; repeatable.</source>
        <translation>对脚本下一个问题的回答；可重复。</translation>
    </message>
    <message>
        <source>give a script to run</source>
        <translation>请给出要运行的脚本</translation>
    </message>
    <message>
        <source>Rule: %1
Symmetry: %2
Root: %3
Soups: %4
Unsettled: %5</source>
        <translation>规则：%1
对称性：%2
根文本：%3
随机汤：%4
未稳定：%5</translation>
    </message>
    <message>
        <source>First unsettled: %1</source>
        <translation>首个未稳定的汤：%1</translation>
    </message>
    <message>
        <source>Longest-lived: %1, about %2 generations</source>
        <translation>最长寿：%1，约 %2 代</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (Life).</source>
        <translation>任何两状态且范围为 1 的规则（Life）。</translation>
    </message>
    <message>
        <source>How many (10000).</source>
        <translation>数量（10000）。</translation>
    </message>
    <message>
        <source>The text from which the soups are made (rainbow).</source>
        <translation>用于生成随机汤的文本（rainbow）。</translation>
    </message>
    <message>
        <source>search takes no file</source>
        <translation>search 不接受文件</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>too many inheritances have been defined</source>
        <translation>定义的遗传方式过多</translation>
    </message>
    <message>
        <source>%1: this is compiled Lua, and only a script&apos;s text can be run</source>
        <translation>%1：这是已编译的 Lua，只能运行脚本的文本</translation>
    </message>
    <message>
        <source>“%1” is not a frame that Rainbow Life has marked as its own</source>
        <translation>“%1”不是 Rainbow Life 标记为自己所写的帧</translation>
    </message>
    <message>
        <source>of its timeline, only the start and the last edit fit in the picture</source>
        <translation>其时间轴中只有起点和最后一次编辑能放入图片</translation>
    </message>
    <message>
        <source>its timeline does not fit in the picture, which holds only the present generation</source>
        <translation>其时间轴无法放入图片，图片只保存当前这一代</translation>
    </message>
    <message>
        <source>this format cannot hold the start and the later edits</source>
        <translation>此格式无法保存起点和之后的编辑</translation>
    </message>
    <message>
        <source>this world&apos;s rule lacks some of the pattern&apos;s states, which were left out</source>
        <translation>此世界的规则缺少该图案的某些状态，这些状态已被略去</translation>
    </message>
    <message>
        <source>its timeline was left out, so it starts here: %1</source>
        <translation>其时间轴已被略去，因此从这里开始：%1</translation>
    </message>
    <message>
        <source>another program has changed the world since</source>
        <translation>其他程序此后更改了这个世界</translation>
    </message>
    <message>
        <source>its start and earlier edits</source>
        <translation>其起点和之前的编辑</translation>
    </message>
    <message>
        <source>too large: a palette holds at most %1 MB</source>
        <translation>太大：调色板最多 %1 MB</translation>
    </message>
    <message>
        <source>its marks were dropped, since it runs under %1</source>
        <translation>其标记已被丢弃，因为它按 %1 运行</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>its viewer script pastes cells at a later generation, which Rainbow Life does not do</source>
        <translation>其查看器脚本会在之后的某一代粘贴细胞，Rainbow Life 不执行此操作</translation>
    </message>
    <message>
        <source>its viewer script changes cells with %1, which Rainbow Life does not do</source>
        <translation>其查看器脚本用 %1 更改细胞，Rainbow Life 不执行此操作</translation>
    </message>
    <message>
        <source>“%1” is neither RLE nor the name of any</source>
        <translation>“%1”既不是 RLE，也不是某段 RLE 的名称</translation>
    </message>
    <message>
        <source>its pastes are run for too long: the limit is %1 generations</source>
        <translation>粘贴内容运行得太久：上限为 %1 代</translation>
    </message>
    <message>
        <source>too many pastes: the limit is %1</source>
        <translation>粘贴次数过多：上限为 %1</translation>
    </message>
    <message>
        <source>its viewer script cannot paste “%1”: %2</source>
        <translation>其查看器脚本无法粘贴“%1”：%2</translation>
    </message>
    <message>
        <source>its viewer script pastes cells outside the grid, which were left out</source>
        <translation>其查看器脚本在网格之外粘贴细胞，这些细胞已被略去</translation>
    </message>
    <message>
        <source>the pastes that its viewer script repeats</source>
        <translation>其查看器脚本重复进行的粘贴</translation>
    </message>
    <message>
        <source>it was opened as it was saved, without the pastes of its viewer script</source>
        <translation>已按保存时的样子打开，未执行其查看器脚本中的粘贴</translation>
    </message>
    <message>
        <source>the cells of its viewer script were left out: %1</source>
        <translation>其查看器脚本中的细胞已被略去：%1</translation>
    </message>
    <message>
        <source>a paste fills too large an area: the limit is %1 cells</source>
        <translation>某次粘贴填充的区域过大：上限为 %1 个细胞</translation>
    </message>
    <message>
        <source>only the first %1 words of its viewer script are followed</source>
        <translation>只执行其查看器脚本的前 %1 个词</translation>
    </message>
    <message>
        <source>only its first %1 labels are shown</source>
        <translation>只显示其前 %1 个标签</translation>
    </message>
    <message>
        <source>only the first %1 characters of a label are shown</source>
        <translation>每个标签只显示前 %1 个字符</translation>
    </message>
    <message>
        <source>“Nb” was taken as the checkerboard NB, as in Golly; CAViewer means ND by it</source>
        <translation>“Nb”已按 Golly 的做法视为棋盘邻域 NB；在 CAViewer 中它表示 ND</translation>
    </message>
    <message>
        <source>programs disagree about the name “%1”; here it is %2, as in LifeViewer</source>
        <translation>各程序对名称“%1”的理解不同；这里与 LifeViewer 一样是 %2</translation>
    </message>
    <message>
        <source>Go to the Last Edit</source>
        <translation>转到最后一次编辑</translation>
    </message>
    <message>
        <source>This tab could not be brought back: %1</source>
        <translation>无法恢复此标签页：%1</translation>
    </message>
    <message>
        <source>its name, comments and look</source>
        <translation>其名称、注释和外观</translation>
    </message>
    <message>
        <source>this folder cannot be written</source>
        <translation>无法写入此文件夹</translation>
    </message>
    <message>
        <source>Its file is no longer on disk.</source>
        <translation>其文件已不在磁盘上。</translation>
    </message>
    <message>
        <source>Its file has changed on disk.</source>
        <translation>其文件已在磁盘上被更改。</translation>
    </message>
    <message>
        <source>It has run to generation %1. Saving keeps its start as well.</source>
        <translation>它已运行到第 %1 代。保存时也会保留其起点。</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>更改外观</translation>
    </message>
    <message>
        <source>the file holds generation %1, which this tab no longer goes back to</source>
        <translation>文件保存的是第 %1 代，此标签页已无法回到那一代</translation>
    </message>
    <message>
        <source>Save the Start</source>
        <translation>保存起点</translation>
    </message>
    <message>
        <source>Save Generation %1</source>
        <translation>保存第 %1 代</translation>
    </message>
    <message>
        <source>“%1” holds generation %2, and this tab is at generation %3. Which should the file show?</source>
        <translation>“%1”保存的是第 %2 代，而此标签页在第 %3 代。文件应显示哪一代？</translation>
    </message>
    <message>
        <source>It keeps your start and your edits either way. Save will not ask again for this tab.</source>
        <translation>无论选哪个，都会保留您的起点和编辑。此标签页保存时不会再次询问。</translation>
    </message>
    <message>
        <source>generation %1 would take the place of generation %2</source>
        <translation>第 %1 代将取代第 %2 代</translation>
    </message>
    <message>
        <source>The rest is too long to show here. It is kept, and is saved with the world.</source>
        <translation>其余内容太长，无法在此显示。它仍被保留，并随世界一起保存。</translation>
    </message>
    <message>
        <source>Press Enter to use this rule.</source>
        <translation>按回车键使用此规则。</translation>
    </message>
    <message>
        <source>Use That Rule</source>
        <translation>使用那条规则</translation>
    </message>
    <message>
        <source>This world has its own copy of %1, and not the built-in rule.</source>
        <translation>此世界使用自带的 %1，而不是内置规则。</translation>
    </message>
    <message>
        <source>The rule in %1 differs from the copy that this world runs.</source>
        <translation>%1 中的规则与此世界所用的副本不同。</translation>
    </message>
    <message>
        <source>Your tabs could not be kept for the next start.</source>
        <translation>无法为下次启动保留您的标签页。</translation>
    </message>
    <message>
        <source>Review Unsaved Work…</source>
        <translation>查看未保存的工作…</translation>
    </message>
    <message>
        <source>The tabs from last time</source>
        <translation>上次的标签页</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>重新打开关闭的标签页</translation>
    </message>
    <message>
        <source>A world holds at most %1 labels.</source>
        <translation>一个世界最多有 %1 个标签。</translation>
    </message>
    <message>
        <source>It will not be replaced. Choose another name or folder.</source>
        <translation>它不会被替换。请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>the built-in one</source>
        <translation>内置的那条</translation>
    </message>
    <message>
        <source>it runs its own copy of the rule %1, and not %2; for that, give --rule %3</source>
        <translation>它使用自带的规则 %1，而不是 %2；要使用后者，请指定 --rule %3</translation>
    </message>
    <message>
        <source>it was read without %1</source>
        <translation>读取时略去了%1</translation>
    </message>
    <message>
        <source>it holds its start and edits, and the command line writes only the present</source>
        <translation>它保存着起点和编辑，而命令行只写入当前状态</translation>
    </message>
    <message>
        <source>%1; give --force to write over it</source>
        <translation>%1；要覆盖它，请指定 --force</translation>
    </message>
    <message>
        <source>this file is an input, and the output would not hold it whole</source>
        <translation>此文件是输入文件，而输出无法完整保存其内容</translation>
    </message>
    <message>
        <source>Write over an input that the output would not hold whole, or over frames that are not ours.</source>
        <translation>覆盖输出无法完整保存的输入文件，或覆盖不是本程序写的帧。</translation>
    </message>
    <message>
        <source>a cell list holds no rule, so it was opened under %1</source>
        <translation>细胞列表不含规则，因此按 %1 打开</translation>
    </message>
    <message>
        <source>some of its text is not UTF-8, and those letters could not be read</source>
        <translation>其部分文字不是 UTF-8，这些字符无法读取</translation>
    </message>
    <message>
        <source>letters that are not UTF-8</source>
        <translation>不是 UTF-8 的字符</translation>
    </message>
    <message>
        <source>This takes the place of your edit at generation %1. Undo brings that back.</source>
        <translation>这会取代您在第 %1 代的编辑。撤销可将其找回。</translation>
    </message>
    <message>
        <source>Press Enter to use this rule, which lacks some of the present states.</source>
        <translation>按回车键使用此规则，它缺少当前的某些状态。</translation>
    </message>
    <message>
        <source>%1. This world keeps its old rule.</source>
        <translation>%1。此世界保留原有规则。</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>播种</translation>
    </message>
    <message>
        <source>This run leaves your edit at generation %1 behind. Run &gt; Timeline &gt; Go to the Last Edit brings it back.</source>
        <translation>本次运行越过了您在第 %1 代的编辑。“运行 &gt; 时间轴 &gt; 转到最后一次编辑”可将其找回。</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>关闭此视图</translation>
    </message>
    <message>
        <source>The tab that this view shows</source>
        <translation>此视图显示的标签页</translation>
    </message>
    <message>
        <source>Draw in All the Palette&apos;s Colours</source>
        <translation>用调色板的所有颜色绘制</translation>
    </message>
    <message>
        <source>Draw in Another Colour…</source>
        <translation>用其他颜色绘制…</translation>
    </message>
    <message>
        <source>Draw in the Next Colour</source>
        <translation>用下一种颜色绘制</translation>
    </message>
    <message>
        <source>Draw in %1</source>
        <translation>用 %1 绘制</translation>
    </message>
    <message>
        <source>Pick a Colour from a Cell</source>
        <translation>从细胞取色</translation>
    </message>
    <message>
        <source>A command, rule, preset, pattern, script or page of the manual</source>
        <translation>命令、规则、预设、图案、脚本或手册页面</translation>
    </message>
    <message>
        <source>Find Anything</source>
        <translation>查找任何内容</translation>
    </message>
    <message>
        <source>This cannot be done just now.</source>
        <translation>现在无法执行。</translation>
    </message>
    <message>
        <source>Enter opens it, and Shift+Enter stamps it into this world.</source>
        <translation>按 Enter 打开，按 Shift+Enter 盖印到当前世界。</translation>
    </message>
    <message>
        <source>The arrows choose, Enter does it, and Esc closes.</source>
        <translation>方向键选择，Enter 执行，Esc 关闭。</translation>
    </message>
    <message>
        <source>Choose a Key</source>
        <translation>选择按键</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>请按下用于“%1”的按键。</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>按 Esc 保持不变。</translation>
    </message>
    <message>
        <source>Rainbow Life&apos;s keys</source>
        <translation>Rainbow Life 的按键</translation>
    </message>
    <message>
        <source>Golly&apos;s keys</source>
        <translation>Golly 的按键</translation>
    </message>
    <message>
        <source>Change the Key…</source>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>不设按键</translation>
    </message>
    <message>
        <source>Usual Key</source>
        <translation>默认按键</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>搜索命令或按键</translation>
    </message>
    <message>
        <source>The keys to start from</source>
        <translation>作为基础的按键方案</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”.</source>
        <translation>%1 是“%2”的按键。</translation>
    </message>
    <message>
        <source>Use it for “%1” instead?</source>
        <translation>改为用于“%1”吗？</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>This file also holds an edit at generation %1. Run &gt; Timeline &gt; Go to the Last Edit shows it.</source>
        <translation>此文件还包含第 %1 代的一次编辑。“运行 &gt; 时间轴 &gt; 转到最后一次编辑”可以查看。</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>How the piece meets what is under it</source>
        <translation>片段与下方内容的结合方式</translation>
    </message>
    <message>
        <source>Generations after the piece lands</source>
        <translation>片段放下之后的代数</translation>
    </message>
    <message>
        <source>Similar rules</source>
        <translation>相近的规则</translation>
    </message>
    <message>
        <source>Use my pattern</source>
        <translation>使用我的图案</translation>
    </message>
    <message>
        <source>As large as the cells need</source>
        <translation>按细胞所需的大小</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1, so it may not work here. A double click in the library opens it under its own.</source>
        <translation>此图案是为规则 %1 制作的，在这里可能无法正常运行。在图案库中双击可按其自身的规则打开。</translation>
    </message>
    <message>
        <source>Fit the Selection</source>
        <translation>适合选区</translation>
    </message>
    <message>
        <source>Edit the palette</source>
        <translation>编辑调色板</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Double-click to change one.</source>
        <translation>双击即可更改。</translation>
    </message>
    <message>
        <source>Marks and Trails</source>
        <translation>标记与轨迹</translation>
    </message>
    <message>
        <source>None (the Plain Rule)</source>
        <translation>无（基本规则）</translation>
    </message>
    <message>
        <source>Trails and Marked Cells (History)</source>
        <translation>轨迹与带标记的细胞 (History)</translation>
    </message>
    <message>
        <source>Trails and Many Kinds of Mark (Super)</source>
        <translation>轨迹与多种标记 (Super)</translation>
    </message>
    <message>
        <source>Walls, Sources and Probes (Investigator)</source>
        <translation>墙、源与探针 (Investigator)</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>How the rule is edited</source>
        <translation>规则的编辑方式</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动（当前为 %1）</translation>
    </message>
    <message>
        <source>Shapes of</source>
        <translation>排列形状</translation>
    </message>
    <message>
        <source>Choose a count…</source>
        <translation>选择数目…</translation>
    </message>
    <message>
        <source>1 neighbour</source>
        <translation>1 个邻居</translation>
    </message>
    <message>
        <source>%1 neighbours</source>
        <translation>%1 个邻居</translation>
    </message>
    <message>
        <source>Edit the Weights…</source>
        <translation>编辑权重…</translation>
    </message>
    <message>
        <source>Open the Folder of My Scripts</source>
        <translation>打开我的脚本文件夹</translation>
    </message>
    <message>
        <source>The object is selected. Explore &gt; Show Ancestors traces it back to the soup&apos;s first cells.</source>
        <translation>该物体已被选中。“探索 &gt; 显示祖先”可将其追溯到随机汤最初的细胞。</translation>
    </message>
    <message>
        <source>Starts again under the current rule, with this symmetry and seed</source>
        <translation>在当前规则下，以此对称性和种子重新开始</translation>
    </message>
    <message>
        <source>The same seed gives the same soups</source>
        <translation>相同的种子产生相同的随机汤</translation>
    </message>
    <message>
        <source>Seed (optional)</source>
        <translation>种子（可选）</translation>
    </message>
    <message>
        <source>The Window of “%1”</source>
        <translation>“%1”所在的窗口</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>键盘快捷键…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Use the rule %1</source>
        <translation>使用规则 %1</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>探索(&amp;X)</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>A New Window</source>
        <translation>新窗口</translation>
    </message>
    <message>
        <source>Move Tab To</source>
        <translation>将标签页移到</translation>
    </message>
    <message>
        <source>Start a New Soup</source>
        <translation>开始新的随机汤</translation>
    </message>
    <message>
        <source>Sow Fresh Cells until I Edit</source>
        <translation>持续播种新细胞，直到我编辑</translation>
    </message>
    <message>
        <source>Or type rules, such as B36/S23</source>
        <translation>或输入规则，例如 B36/S23</translation>
    </message>
    <message>
        <source>Choose up to three. Each gets a copy of this world, and they run side by side.</source>
        <translation>最多选择三项。每一项都会得到此世界的一个副本，并排运行。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Other inheritances</source>
        <translation>其他遗传方式</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>there is room for three others at most</source>
        <translation>最多只能再容纳三项</translation>
    </message>
    <message>
        <source>Only in “%1”</source>
        <translation>仅在“%1”中</translation>
    </message>
    <message>
        <source>In another colour or state</source>
        <translation>颜色或状态不同</translation>
    </message>
    <message>
        <source>The same in both</source>
        <translation>两者相同</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>单个视图</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>两个视图</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>四个视图</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>联动视图</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Next View</source>
        <translation>下一个视图</translation>
    </message>
    <message>
        <source>Step size %1</source>
        <translation>步长 %1</translation>
    </message>
    <message>
        <source>Timeline, with the population</source>
        <translation>时间轴及细胞数量</translation>
    </message>
    <message>
        <source>Add Cells</source>
        <translation>添加细胞</translation>
    </message>
    <message>
        <source>Replace (Copy)</source>
        <translation>替换 (Copy)</translation>
    </message>
    <message>
        <source>Toggle (Xor)</source>
        <translation>切换 (Xor)</translation>
    </message>
    <message>
        <source>Mask (And)</source>
        <translation>遮罩 (And)</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Ghost: cells gained (grey) and lost (red)</source>
        <translation>预影：增加（灰）与失去（红）的细胞</translation>
    </message>
    <message>
        <source>Begin at this world&apos;s start, and not at the present generation</source>
        <translation>从此世界的起点开始，而不是从当前这一代</translation>
    </message>
    <message>
        <source>Cells in view</source>
        <translation>视图中的细胞</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>this run is too vast for a long exposure: %1</source>
        <translation>此次运行规模过大，无法进行长曝光：%1</translation>
    </message>
    <message>
        <source>visiting every generation would take more than %1 seconds</source>
        <translation>逐代计算将耗时超过 %1 秒</translation>
    </message>
    <message>
        <source>the places that have been live would take more than %1 MB</source>
        <translation>曾有细胞存活的位置将占用超过 %1 MB</translation>
    </message>
    <message>
        <source>no installed font has the letter “%1”</source>
        <translation>已安装的字体中都没有字符“%1”</translation>
    </message>
    <message>
        <source>lettering has at most %1 characters</source>
        <translation>文字最多 %1 个字符</translation>
    </message>
    <message>
        <source>lettering is from %1 to %2 cells high</source>
        <translation>文字高度为 %1 到 %2 个细胞</translation>
    </message>
    <message>
        <source>the text has no letters that can be drawn</source>
        <translation>文本中没有可绘制的字符</translation>
    </message>
    <message>
        <source>lettering of %1×%2 cells is too large; make it lower, or shorter</source>
        <translation>%1×%2 个细胞的文字过大；请降低高度或缩短文字</translation>
    </message>
    <message>
        <source>the letters are too thin to be drawn so low</source>
        <translation>笔画太细，无法以这么小的高度绘制</translation>
    </message>
    <message>
        <source>a file size such as 5MB or 800kB</source>
        <translation>文件大小，如 5MB 或 800kB</translation>
    </message>
    <message>
        <source>two views such as 0,0,2:40,-10,12.5, each a cell and a scale above 0 and up to %1</source>
        <translation>两个视图，如 0,0,2:40,-10,12.5，各为一个细胞坐标和一个大于 0 且不超过 %1 的比例</translation>
    </message>
    <message>
        <source>it cannot be made to fit in %1, since at its smallest it takes about %2; allow more, or record fewer generations</source>
        <translation>无法压缩到 %1 以内，最小也需要约 %2；请放宽上限或减少录制的代数</translation>
    </message>
    <message>
        <source>some quality</source>
        <translation>部分画质</translation>
    </message>
    <message>
        <source>pixels (%1 × %2 instead of %3 × %4)</source>
        <translation>像素（%1 × %2，而非 %3 × %4）</translation>
    </message>
    <message>
        <source>frames (one in %1 is kept)</source>
        <translation>帧（每 %1 帧保留一帧）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2和%3</translation>
    </message>
    <message>
        <source>to fit in %1, it gives up %2</source>
        <translation>为了不超过 %1，舍弃了%2</translation>
    </message>
    <message>
        <source>a WebP has at most %1 pixels a side</source>
        <translation>WebP 每边最多 %1 像素</translation>
    </message>
    <message>
        <source>there is no look named “%1”; there are %2</source>
        <translation>没有名为“%1”的风格；现有：%2</translation>
    </message>
    <message>
        <source>a solid has at most %1×%1 cells and %2 generations</source>
        <translation>立体最多包含 %1×%1 个细胞和 %2 代</translation>
    </message>
    <message>
        <source>a solid holds at most %1 births; take fewer generations, or select a smaller part</source>
        <translation>立体最多容纳 %1 次出生；请减少代数或选择较小的区域</translation>
    </message>
    <message>
        <source>the script has changed the world too often during its run for a long exposure</source>
        <translation>脚本在运行中更改世界的次数过多，无法进行长曝光</translation>
    </message>
    <message>
        <source>no fonts are loaded</source>
        <translation>未加载任何字体</translation>
    </message>
    <message>
        <source>a camera that moves from one view to another cannot loop seamlessly</source>
        <translation>从一个视图移到另一个视图的镜头无法无缝循环</translation>
    </message>
    <message>
        <source>%1 needs a GIF, a WebP or an MP4 to write</source>
        <translation>%1 需要一个 GIF、WebP 或 MP4 输出</translation>
    </message>
    <message>
        <source>the long exposure begins at generation %1, the earliest that the timeline still has</source>
        <translation>长曝光从第 %1 代开始，这是时间轴上仍保留的最早一代</translation>
    </message>
    <message>
        <source>Press Play, or drag the slider to the left to go back in time.</source>
        <translation>点击播放，或向左拖动滑块回到过去。</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Click to see all its ancestors.</source>
        <translation>点击可查看全部祖先。</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>文字…</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>高度（细胞）</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个细胞</translation>
    </message>
    <message>
        <source>Exposing…</source>
        <translation>正在曝光…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>壁纸</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>帖子</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>当前屏幕</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>竖向</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细设置</translation>
    </message>
    <message>
        <source>Stays still</source>
        <translation>保持不动</translation>
    </message>
    <message>
        <source>Zooms in</source>
        <translation>推近</translation>
    </message>
    <message>
        <source>Zooms out</source>
        <translation>拉远</translation>
    </message>
    <message>
        <source>Moves between two views</source>
        <translation>在两个视图之间移动</translation>
    </message>
    <message>
        <source>Follows the viewer script</source>
        <translation>跟随查看器脚本</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>大小上限</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Frames: %1, in %2 s.</source>
        <translation>帧数：%1，时长 %2 秒。</translation>
    </message>
    <message>
        <source>First view</source>
        <translation>起始视图</translation>
    </message>
    <message>
        <source>Last view</source>
        <translation>结束视图</translation>
    </message>
    <message>
        <source>Drag and scroll to choose this view</source>
        <translation>拖动和滚动以选择此视图</translation>
    </message>
    <message>
        <source>It runs under a rule of its own, in which the picture stays whole while its colours flow together, from the corners inwards.</source>
        <translation>它使用专门的规则运行：图片保持完整，颜色从四角向内逐渐交融。</translation>
    </message>
    <message>
        <source>Conway&apos;s Game of Life, in colour</source>
        <translation>康威的生命游戏，彩色版</translation>
    </message>
    <message>
        <source>Learn it in five short lessons</source>
        <translation>用五节短课学会它</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>End the Lesson</source>
        <translation>结束本课</translation>
    </message>
    <message>
        <source>Find Out</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your changes stay in a tab of their own.</source>
        <translation>您的更改保留在单独的标签页中。</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>风格…</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>长曝光</translation>
    </message>
    <message>
        <source>Save This Look As…</source>
        <translation>将此风格另存为…</translation>
    </message>
    <message>
        <source>Your own look.</source>
        <translation>你自己的风格。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Delete a Saved Look…</source>
        <translation>删除已保存的风格…</translation>
    </message>
    <message>
        <source>A look changes the picture, and never the cells.</source>
        <translation>风格只改变画面，从不改变细胞。</translation>
    </message>
    <message>
        <source>A look needs a name.</source>
        <translation>风格需要一个名称。</translation>
    </message>
    <message>
        <source>Replace the look “%1”?</source>
        <translation>要替换风格“%1”吗？</translation>
    </message>
    <message>
        <source>“%1” is now among the looks.</source>
        <translation>“%1”已加入风格列表。</translation>
    </message>
    <message>
        <source>Delete a Saved Look</source>
        <translation>删除已保存的风格</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>How strongly every place that has been live shows</source>
        <translation>曾有细胞存活的位置显示得多明显</translation>
    </message>
    <message>
        <source>This run is too vast for a long exposure, so none is shown.</source>
        <translation>此次运行规模过大，因此不显示长曝光。</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Dark, as ink</source>
        <translation>深如水墨</translation>
    </message>
    <message>
        <source>A few flat inks</source>
        <translation>几种纯色</translation>
    </message>
    <message>
        <source>Space and Time…</source>
        <translation>时空…</translation>
    </message>
    <message>
        <source>Up to now</source>
        <translation>到目前为止</translation>
    </message>
    <message>
        <source>From now on</source>
        <translation>从现在起</translation>
    </message>
    <message>
        <source>Space and Time</source>
        <translation>时空</translation>
    </message>
    <message>
        <source>Which generations</source>
        <translation>哪些代</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>%1 × %2 cells, from generation %3 at the foot to %4 at the top. Drag to turn it, and scroll to come closer.</source>
        <translation>%1 × %2 个细胞，底部为第 %3 代，顶部为第 %4 代。拖动可旋转，滚动可拉近。</translation>
    </message>
    <message>
        <source>No cell lives here in those generations.</source>
        <translation>在这些代中，此处没有存活的细胞。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>艺术</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>--%1 needs an animation to write</source>
        <translation>--%1 需要一个动画输出</translation>
    </message>
    <message>
        <source>A built-in or saved look, such as neon, ink or poster. Other options override its parts.</source>
        <translation>内置或已保存的风格，如 neon、ink 或 poster。其他选项会覆盖其中的相应部分。</translation>
    </message>
    <message>
        <source>Pictures show every place that has been live in this run, in its last colour.</source>
        <translation>图片显示本次运行中每个曾有细胞存活的位置及其最后的颜色。</translation>
    </message>
    <message>
        <source>An animation moves from the first view to the second: the cell in the middle, and pixels a cell.</source>
        <translation>动画从第一个视图移到第二个：中心的细胞坐标，以及每个细胞的像素数。</translation>
    </message>
    <message>
        <source>Such as 5MB: an animation is made to fit, and says what was given up.</source>
        <translation>如 5MB：动画会被压缩到此大小以内，并说明舍弃了什么。</translation>
    </message>
    <message>
        <source>Start from lettering instead of a file.</source>
        <translation>从文字而不是文件开始。</translation>
    </message>
    <message>
        <source>The height of the lettering (15).</source>
        <translation>文字的高度（15）。</translation>
    </message>
    <message>
        <source>give either a file (or - for standard input), --soup or --text</source>
        <translation>请给出文件（或用 - 表示标准输入）、--soup 或 --text 之一</translation>
    </message>
    <message>
        <source>--text-height goes with --text</source>
        <translation>--text-height 须与 --text 一起使用</translation>
    </message>
    <message>
        <source>How far an animation runs on from the script&apos;s last world (0).</source>
        <translation>动画从脚本的最终世界起继续运行的代数（0）。</translation>
    </message>
    <message>
        <source>Rainbow Life does not build soups of the symmetry “%1”</source>
        <translation>Rainbow Life 不生成对称类型为“%1”的随机汤</translation>
    </message>
    <message>
        <source>give a soup&apos;s name</source>
        <translation>请给出随机汤的名称</translation>
    </message>
    <message>
        <source>time cannot run backwards on a plane, since what crosses a wall is lost; use a torus</source>
        <translation>在有墙平面上时间无法倒流，因为越过墙的内容会丢失；请使用环面</translation>
    </message>
    <message>
        <source>time cannot run backwards under %1; it can under a Margolus or partitioned rule in which no two cases end alike</source>
        <translation>在 %1 下时间无法倒流；只有任意两种情况结果都不同的 Margolus 规则或分区规则才可以</translation>
    </message>
    <message>
        <source>the generation cannot go below -2^61</source>
        <translation>代数不能低于 -2^61</translation>
    </message>
    <message>
        <source>it runs only rules that treat every place alike</source>
        <translation>它只运行对每个位置一视同仁的规则</translation>
    </message>
    <message>
        <source>Golly does not run this kind of rule</source>
        <translation>Golly 无法运行这类规则</translation>
    </message>
    <message>
        <source>MCell would add noise or cells to it as it runs, which is not done here</source>
        <translation>MCell 会在运行时加入噪点或细胞，这里不会这样做</translation>
    </message>
    <message>
        <source>its board was widened to %1×%2, so that blocks of 2×2 fit it</source>
        <translation>其棋盘已扩大到 %1×%2，以容纳 2×2 的方块</translation>
    </message>
    <message>
        <source>its cells in states that its rule lacks were left out</source>
        <translation>已略去状态不在其规则之内的细胞</translation>
    </message>
    <message>
        <source>cells in states that its rule lacks</source>
        <translation>状态不在其规则之内的细胞</translation>
    </message>
    <message>
        <source>the generation “%1” is not a whole number from -2^61 to 2^62</source>
        <translation>代数“%1”不是 -2^61 到 2^62 之间的整数</translation>
    </message>
    <message>
        <source>“%1” at the end was ignored</source>
        <translation>已忽略末尾的“%1”</translation>
    </message>
    <message>
        <source>%1 is set again; the last one counts</source>
        <translation>%1 被再次设置；以最后一次为准</translation>
    </message>
    <message>
        <source>“%1” was read as %2</source>
        <translation>“%1”被读作 %2</translation>
    </message>
    <message>
        <source>more guesses in this rule: %1</source>
        <translation>此规则中的其他推测：%1</translation>
    </message>
    <message>
        <source>a rule file begins with @RULE and its name</source>
        <translation>规则文件以 @RULE 及其名称开头</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a rule file</source>
        <translation>“%1”不能用作规则文件的名称</translation>
    </message>
    <message>
        <source>a rule file has only one @RULE</source>
        <translation>规则文件只能有一个 @RULE</translation>
    </message>
    <message>
        <source>a rule file needs a @TABLE or a @TREE</source>
        <translation>规则文件需要 @TABLE 或 @TREE</translation>
    </message>
    <message>
        <source>A cell, its neighbours, and its next state. The first line that fits is used.</source>
        <translation>一个细胞、它的邻居和它的下一状态。采用第一条匹配的行。</translation>
    </message>
    <message>
        <source>A variable stands for any of its states. So every other live cell dies.</source>
        <translation>变量代表其任一状态。因此其余活细胞都会死亡。</translation>
    </message>
    <message>
        <source>unknown rule “%1”; did you mean “%2”? There is no %3 in %4</source>
        <translation>未知规则“%1”；您是指“%2”吗？%4 中没有 %3</translation>
    </message>
    <message>
        <source>the neighbourhood cannot change after the first transition</source>
        <translation>第一条转换之后不能更改邻域</translation>
    </message>
    <message>
        <source>neighborhood must come before symmetries</source>
        <translation>neighborhood 必须位于 symmetries 之前</translation>
    </message>
    <message>
        <source>%1 cannot change after the first node</source>
        <translation>第一个节点之后不能更改 %1</translation>
    </message>
    <message>
        <source>%1 usually comes after %2</source>
        <translation>%1 通常位于 %2 之后</translation>
    </message>
    <message>
        <source>the first digit was read as the node&apos;s level</source>
        <translation>第一位数字被读作节点的层级</translation>
    </message>
    <message>
        <source>the blank at the end was read as 0</source>
        <translation>末尾的空格被读作 0</translation>
    </message>
    <message>
        <source>this kind of rule has 16 numbers, and not %1</source>
        <translation>这类规则有 16 个数，而不是 %1 个</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1，偶数代</translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation>%1，奇数代</translation>
    </message>
    <message>
        <source>No two cases end alike, so time can run backwards.</source>
        <translation>任意两种情况的结果都不同，因此时间可以倒流。</translation>
    </message>
    <message>
        <source>Some cases end alike, so time cannot run backwards.</source>
        <translation>有些情况的结果相同，因此时间无法倒流。</translation>
    </message>
    <message>
        <source>blocks of 2×2 need a grid whose sides are even</source>
        <translation>2×2 的方块需要边长为偶数的网格</translation>
    </message>
    <message>
        <source>The grid is cut into blocks of 2×2, and a table says what each block becomes. The cuts shift by one cell after each step.</source>
        <translation>网格被切成 2×2 的方块，由一张表决定每个方块变成什么。每一步之后，切分线移动一格。</translation>
    </message>
    <message>
        <source>Empty space would flash, so only what differs from it is drawn.</source>
        <translation>空白区域会闪烁，因此只绘制与之不同的部分。</translation>
    </message>
    <message>
        <source>A block that holds a state above 1 is a wall.</source>
        <translation>含有大于 1 的状态的方块是墙。</translation>
    </message>
    <message>
        <source>A cell holds up to four particles, which each move to a neighbour. A table says which leave a cell, from those that have come.</source>
        <translation>一个细胞最多容纳四个粒子，每个粒子移向一个邻居。一张表根据到达的粒子决定哪些粒子离开。</translation>
    </message>
    <message>
        <source>a rule of blocks or particles alternates only with one other of its kind</source>
        <translation>方块或粒子规则只能与另一条同类规则交替</translation>
    </message>
    <message>
        <source>a partitioned rule is 2PCA4 and 16 numbers, of which the first is 0</source>
        <translation>分区规则由 2PCA4 和 16 个数组成，其中第一个为 0</translation>
    </message>
    <message>
        <source>the threshold is from 1 to %1</source>
        <translation>阈值范围为 1 到 %1</translation>
    </message>
    <message>
        <source>An empty cell wakes if at least %1 of its %2 neighbours have just woken. Then it counts up through %3 states, back to empty.</source>
        <translation>若 %2 个邻居中至少有 %1 个刚被唤醒，空细胞就会被唤醒。随后它依次经过 %3 种状态，回到空。</translation>
    </message>
    <message>
        <source>A cell takes the next of a ring of %3 states if at least %1 of its %2 neighbours are in that state.</source>
        <translation>%3 种状态排成一环；若 %2 个邻居中至少有 %1 个处于下一状态，细胞就进入该状态。</translation>
    </message>
    <message>
        <source>Only empty cells wait</source>
        <translation>只有空细胞等待</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>write a cyclic rule as R2/T4/C4/NM, with NN for a diamond, and an optional /GH</source>
        <translation>循环规则写作 R2/T4/C4/NM，NN 表示菱形，可附加 /GH</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from the %1 cells above it.</source>
        <translation>每一步写出一行，其中每个细胞由其上方的 %1 个细胞决定。</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from how many of the %1 cells above it are live.</source>
        <translation>每一步写出一行，其中每个细胞由其上方 %1 个细胞中的存活数决定。</translation>
    </message>
    <message>
        <source>Counts itself</source>
        <translation>计入自身</translation>
    </message>
    <message>
        <source>Survives with %1</source>
        <translation>%1 个时存活</translation>
    </message>
    <message>
        <source>Born with %1</source>
        <translation>%1 个时诞生</translation>
    </message>
    <message>
        <source>write a one-dimensional totalistic rule as 1D,R3,C4,M0,S1,S3,B2</source>
        <translation>一维总和规则写作 1D,R3,C4,M0,S1,S3,B2</translation>
    </message>
    <message>
        <source>this rule gives birth in an empty row, so it needs a finite width such as :T200,0</source>
        <translation>此规则会在空行中产生细胞，因此需要有限宽度，如 :T200,0</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own state and a count of its %1 neighbours.</source>
        <translation>一张表根据细胞自身的状态和对其 %1 个邻居的计数给出下一状态。</translation>
    </message>
    <message>
        <source>Counts every odd state</source>
        <translation>计入所有奇数状态</translation>
    </message>
    <message>
        <source>State %1, count %2</source>
        <translation>状态 %1，计数 %2</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own and those to its north, east, south and west.</source>
        <translation>一张表根据细胞自身及其北、东、南、西的状态给出下一状态。</translation>
    </message>
    <message>
        <source>a Neumann binary rule is 2 and 32 digits below 2, or 3 and 243 digits below 3</source>
        <translation>Neumann binary 规则由 2 和 32 个小于 2 的数字组成，或由 3 和 243 个小于 3 的数字组成</translation>
    </message>
    <message>
        <source>“%1” is no part of a Weighted Life rule</source>
        <translation>“%1”不是 Weighted Life 规则的组成部分</translation>
    </message>
    <message>
        <source>write a Weighted Generations rule as WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</source>
        <translation>Weighted Generations 规则写作 WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</translation>
    </message>
    <message>
        <source>CAViewer&apos;s integer rules</source>
        <translation>CAViewer 的整数规则</translation>
    </message>
    <message>
        <source>CAViewer&apos;s deficient rules</source>
        <translation>CAViewer 的缺陷规则</translation>
    </message>
    <message>
        <source>CAViewer&apos;s regenerating Generations rules</source>
        <translation>CAViewer 的再生 Generations 规则</translation>
    </message>
    <message>
        <source>CAViewer&apos;s extended Generations rules</source>
        <translation>CAViewer 的扩展 Generations 规则</translation>
    </message>
    <message>
        <source>the BSFKL rules</source>
        <translation>BSFKL 规则</translation>
    </message>
    <message>
        <source>CAViewer&apos;s multi-state cyclic rules</source>
        <translation>CAViewer 的多状态循环规则</translation>
    </message>
    <message>
        <source>CAViewer&apos;s rules of two species</source>
        <translation>CAViewer 的双物种规则</translation>
    </message>
    <message>
        <source>the three-dimensional rules</source>
        <translation>三维规则</translation>
    </message>
    <message>
        <source>“%1” is one of %2, which Rainbow Life does not run</source>
        <translation>“%1”属于%2，Rainbow Life 无法运行</translation>
    </message>
    <message>
        <source>under this rule, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>在此规则下，网格必须是无界的、平面或无偏移的环面</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2</source>
        <translation>“%1”不是 0 到 %2 之间的数</translation>
    </message>
    <message>
        <source>a one-dimensional rule is W and a number up to 255</source>
        <translation>一维规则由 W 和一个不超过 255 的数组成</translation>
    </message>
    <message>
        <source>there is no help page “%1”</source>
        <translation>没有帮助页面“%1”</translation>
    </message>
    <message>
        <source>Rainbow Life uses no network, so it downloads nothing</source>
        <translation>Rainbow Life 不使用网络，因此不会下载任何内容</translation>
    </message>
    <message>
        <source>%1 needs Golly&apos;s overlay, which Rainbow Life does not have.</source>
        <translation>%1 需要 Golly 的叠加层，而 Rainbow Life 没有此功能。</translation>
    </message>
    <message>
        <source>Rainbow Life does not have Golly&apos;s overlay</source>
        <translation>Rainbow Life 没有 Golly 的叠加层</translation>
    </message>
    <message>
        <source>the answer must be one of: %1</source>
        <translation>回答必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Going back, cells return exactly, but colours that mix do not unmix. The timeline keeps generation %1 as it was.</source>
        <translation>倒退时细胞会精确还原，但混合的颜色不会分开。时间线会原样保留第 %1 代。</translation>
    </message>
    <message>
        <source>This is the start. Only a reversible rule, such as Critters, can go back further.</source>
        <translation>这里是起点。只有可逆规则（如小生物）才能继续后退。</translation>
    </message>
    <message>
        <source>Forum Post, with Labels and Viewer Commands</source>
        <translation>论坛帖子（含标签和查看器命令）</translation>
    </message>
    <message>
        <source>Hold the first frame for a second</source>
        <translation>第一帧停留一秒</translation>
    </message>
    <message>
        <source>A built-in look has that name.</source>
        <translation>已有内置外观使用该名称。</translation>
    </message>
    <message>
        <source>Cuts between Blocks</source>
        <translation>方块切分线</translation>
    </message>
    <message>
        <source>Use This Rule</source>
        <translation>使用此规则</translation>
    </message>
    <message>
        <source>Discard Draft</source>
        <translation>丢弃草稿</translation>
    </message>
    <message>
        <source>Save Rule File</source>
        <translation>保存规则文件</translation>
    </message>
    <message>
        <source>New Rule File</source>
        <translation>新建规则文件</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Edit Rule File</source>
        <translation>编辑规则文件</translation>
    </message>
    <message>
        <source>Save Rule File in a Folder…</source>
        <translation>将规则文件保存到文件夹…</translation>
    </message>
    <message>
        <source>The rule was saved as %1</source>
        <translation>规则已保存为 %1</translation>
    </message>
    <message>
        <source>Problems in the rule file</source>
        <translation>规则文件中的问题</translation>
    </message>
    <message>
        <source>More for rule files</source>
        <translation>更多规则文件操作</translation>
    </message>
    <message>
        <source>No drafts</source>
        <translation>没有草稿</translation>
    </message>
    <message>
        <source>This world&apos;s rule is built in, and has no file.</source>
        <translation>此世界的规则是内置的，没有文件。</translation>
    </message>
    <message>
        <source>The world keeps its rule until this is mended. Your text is kept as a draft.</source>
        <translation>修正之前，世界沿用原规则。您的文本已存为草稿。</translation>
    </message>
    <message>
        <source>This would cost the world states or later edits. Ctrl+Enter uses it.</source>
        <translation>这会使世界丢失状态或之后的编辑。按 Ctrl+Enter 使用。</translation>
    </message>
    <message>
        <source>The world does not run this draft yet. Ctrl+Enter uses it.</source>
        <translation>世界尚未运行此草稿。按 Ctrl+Enter 使用。</translation>
    </message>
    <message>
        <source>The world runs this rule, and takes each change as you type.</source>
        <translation>世界正在运行此规则，并随您的输入采用每项更改。</translation>
    </message>
    <message>
        <source>This draft cannot be kept on disk: %1</source>
        <translation>无法将此草稿保存到磁盘：%1</translation>
    </message>
    <message>
        <source>The rule file was not saved.</source>
        <translation>规则文件未保存。</translation>
    </message>
    <message>
        <source>%1 has changed, and was reloaded. Undo brings back the old rule.</source>
        <translation>%1 已更改并重新加载。撤销可恢复旧规则。</translation>
    </message>
    <message>
        <source>The rule&apos;s settings</source>
        <translation>规则的设置</translation>
    </message>
    <message>
        <source>Click a value on the right to change it.</source>
        <translation>点击右侧的值即可更改。</translation>
    </message>
    <message>
        <source>needs Golly&apos;s overlay</source>
        <translation>需要 Golly 的叠加层</translation>
    </message>
    <message>
        <source>Script Help</source>
        <translation>脚本帮助</translation>
    </message>
    <message>
        <source>Open Soup by Name…</source>
        <translation>按名称打开随机汤…</translation>
    </message>
    <message>
        <source>Open Soup by Name</source>
        <translation>按名称打开随机汤</translation>
    </message>
    <message>
        <source>The name of a %1 soup, or any soup&apos;s address at Catagolue</source>
        <translation>%1 随机汤的名称，或任一随机汤的 Catagolue 网址</translation>
    </message>
    <message>
        <source>Old soups, not Catagolue&apos;s</source>
        <translation>旧版随机汤，与 Catagolue 不同</translation>
    </message>
    <message>
        <source>Rule File</source>
        <translation>规则文件</translation>
    </message>
    <message>
        <source>Run Backwards</source>
        <translation>倒着运行</translation>
    </message>
    <message>
        <source>Go this many generations back, under a reversible rule.</source>
        <translation>在可逆规则下后退这么多代。</translation>
    </message>
    <message>
        <source>--back cannot go with -g or --loop</source>
        <translation>--back 不能与 -g 或 --loop 同时使用</translation>
    </message>
    <message>
        <source>--show prints one soup, and does not go with --%1</source>
        <translation>--show 只输出一个随机汤，不能与 --%1 同用</translation>
    </message>
    <message>
        <source>Print the soup of this name, or address at Catagolue, as RLE.</source>
        <translation>以 RLE 输出此名称或 Catagolue 网址对应的随机汤。</translation>
    </message>
    <message>
        <source>Build symmetric soups as before they were Catagolue&apos;s.</source>
        <translation>按旧方式而非 Catagolue 的方式生成对称随机汤。</translation>
    </message>
    <message>
        <source>the new state “%1” must also be among the transition&apos;s other entries</source>
        <translation>新状态“%1”也必须出现在该转换的其他项中</translation>
    </message>
    <message>
        <source>Generation 0 now follows from this change. Undo brings back the old one.</source>
        <translation>第 0 代现在由这次更改演化而来。撤销可恢复原来的。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>边界框</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>模</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热度</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>转子</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>定子</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>易变度</translation>
    </message>
    <message>
        <source>Strict volatility</source>
        <translation>严格易变度</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Least rule</source>
        <translation>最小规则</translation>
    </message>
    <message>
        <source>Greatest rule</source>
        <translation>最大规则</translation>
    </message>
    <message>
        <source>Least isotropic rule</source>
        <translation>最小各向同性规则</translation>
    </message>
    <message>
        <source>Greatest isotropic rule</source>
        <translation>最大各向同性规则</translation>
    </message>
    <message>
        <source>An oscillator of period %1.</source>
        <translation>周期为 %1 的振荡器。</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>从不变化</translation>
    </message>
    <message>
        <source>nothing was found that turns into these letters; try fewer, or thinner ones</source>
        <translation>没有找到能变成这些文字的图案；请试试更少或更细的文字</translation>
    </message>
    <message>
        <source>a collision can leave a still life, an oscillator or a spaceship of up to %1 cells and period %2</source>
        <translation>碰撞可以留下至多 %1 个细胞、周期至多 %2 的静物、振荡器或飞船</translation>
    </message>
    <message>
        <source>the glider does not fly under this rule</source>
        <translation>滑翔机在此规则下不能飞行</translation>
    </message>
    <message>
        <source>a collision is of two or three gliders, or of one or two with an object</source>
        <translation>碰撞由两到三架滑翔机，或一到两架滑翔机与一个物体组成</translation>
    </message>
    <message>
        <source>gliders can hit a still life or an oscillator of up to %1 cells across and period %2</source>
        <translation>滑翔机可以撞击宽度至多 %1 格、周期至多 %2 的静物或振荡器</translation>
    </message>
    <message>
        <source>a spaceship must move</source>
        <translation>飞船必须移动</translation>
    </message>
    <message>
        <source>there is no box to search in</source>
        <translation>没有可供搜索的范围</translation>
    </message>
    <message>
        <source>nothing moves more than one cell in a generation</source>
        <translation>任何东西每代都不能移动超过一格</translation>
    </message>
    <message>
        <source>this rule has two steps that take turns, so a period must be even</source>
        <translation>此规则有两种交替的步骤，因此周期必须是偶数</translation>
    </message>
    <message>
        <source>this symmetry needs a square box</source>
        <translation>此对称需要正方形的范围</translation>
    </message>
    <message>
        <source>a spaceship with this symmetry cannot move that way</source>
        <translation>具有此对称的飞船不能这样移动</translation>
    </message>
    <message>
        <source>It has no parent at all: it is an orphan.</source>
        <translation>它没有任何父代：它是孤儿图案。</translation>
    </message>
    <message>
        <source>Nothing at all becomes it in so many generations.</source>
        <translation>没有任何图案能在这么多代后变成它。</translation>
    </message>
    <message>
        <source>It has no such parent in this box. More room, or debris, may give one.</source>
        <translation>在此范围内没有这样的父代。增加空间或允许残骸也许能找到。</translation>
    </message>
    <message>
        <source>No still life in this box has those cells. More room may give one.</source>
        <translation>此范围内没有包含这些细胞的静物。增加空间也许能找到。</translation>
    </message>
    <message>
        <source>No collision of so few gliders leaves that.</source>
        <translation>这么少的滑翔机碰撞不出它。</translation>
    </message>
    <message>
        <source>There is none in this box.</source>
        <translation>此范围内不存在。</translation>
    </message>
    <message>
        <source>this search needs a rule with two states and range 1, such as Life</source>
        <translation>此搜索需要两种状态、范围为 1 的规则，例如 Life</translation>
    </message>
    <message>
        <source>Not found in time.</source>
        <translation>未能及时找到。</translation>
    </message>
    <message>
        <source>Found a parent of population %1.</source>
        <translation>找到了细胞数为 %1 的父代。</translation>
    </message>
    <message>
        <source>Found a still life of population %1.</source>
        <translation>找到了细胞数为 %1 的静物。</translation>
    </message>
    <message>
        <source>Found an oscillator of population %1.</source>
        <translation>找到了细胞数为 %1 的振荡器。</translation>
    </message>
    <message>
        <source>Found a spaceship of population %1.</source>
        <translation>找到了细胞数为 %1 的飞船。</translation>
    </message>
    <message>
        <source>Found a collision that is over by generation %1.</source>
        <translation>找到了在第 %1 代结束的碰撞。</translation>
    </message>
    <message>
        <source>this search is too large: it has %1 cells, counting each generation, and the limit is %2</source>
        <translation>此搜索过大：各代合计 %1 格，上限为 %2</translation>
    </message>
    <message>
        <source>this search needs more than the memory limit of %1 MB</source>
        <translation>此搜索所需内存超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>there are no cells to start from</source>
        <translation>没有可作为起点的细胞</translation>
    </message>
    <message>
        <source>Copy the Verdict for a Post</source>
        <translation>复制结论以发帖</translation>
    </message>
    <message>
        <source>Export the Period Map…</source>
        <translation>导出周期图…</translation>
    </message>
    <message>
        <source>Colours each cell by the period with which it changes.</source>
        <translation>按每个细胞变化的周期为其着色。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>The verdict, the measures and the pattern are on the clipboard.</source>
        <translation>结论、度量和图案已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The rule is now %1.</source>
        <translation>规则现在是 %1。</translation>
    </message>
    <message>
        <source>The world has been edited since. Ask again.</source>
        <translation>世界此后已被编辑，请重新识别。</translation>
    </message>
    <message>
        <source>Show the period map</source>
        <translation>显示周期图</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>It works in these rules, and in all between them. Click one to adopt it.</source>
        <translation>它在这些规则及其间的所有规则下都成立。点击即可采用。</translation>
    </message>
    <message>
        <source>Text out of Chaos…</source>
        <translation>从混沌中生成文字…</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>从混沌中诞生</translation>
    </message>
    <message>
        <source>Run it. The words appear at generation %1.</source>
        <translation>运行它，文字将在第 %1 代出现。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Finds a scatter of cells that turns into your word under Life. It takes about ten seconds.</source>
        <translation>查找一片在 Life 规则下会变成你的文字的散乱细胞，大约需要十秒。</translation>
    </message>
    <message>
        <source>Text out of Chaos</source>
        <translation>从混沌中生成文字</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Hold the last frame for two seconds</source>
        <translation>最后一帧停留两秒</translation>
    </message>
    <message>
        <source>Find a Parent, Oscillator or Ship…</source>
        <translation>查找父代、振荡器或飞船…</translation>
    </message>
    <message>
        <source>Pin Cells</source>
        <translation>固定细胞</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>清除固定</translation>
    </message>
    <message>
        <source>Click a cell once if it must be live, and twice if it must be dead.</source>
        <translation>点击一次表示细胞必须存活，点击两次表示必须死亡。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>It would not work in that world, so it has a tab of its own.</source>
        <translation>它在那个世界中不成立，因此已在新标签页中打开。</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>在标签页中打开</translation>
    </message>
    <message>
        <source>Cells that turn into the selection, or into the whole world if nothing is selected.</source>
        <translation>会变成选区的细胞；没有选区时则变成整个世界。</translation>
    </message>
    <message>
        <source>The fewest cells to add to the selection, so that it never changes.</source>
        <translation>为使选区永不变化而需添加的最少细胞。</translation>
    </message>
    <message>
        <source>A pattern that travels. Select a box for it to fit in.</source>
        <translation>会移动的图案。请选择容纳它的范围。</translation>
    </message>
    <message>
        <source>Gliders that come from afar, and crash into something new.</source>
        <translation>从远处飞来、相撞后形成新物体的滑翔机。</translation>
    </message>
    <message>
        <source>A parent</source>
        <translation>父代</translation>
    </message>
    <message>
        <source>An oscillator</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>A spaceship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>A still life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>It may leave debris around it</source>
        <translation>允许在周围留下残骸</translation>
    </message>
    <message>
        <source>Two gliders</source>
        <translation>两架滑翔机</translation>
    </message>
    <message>
        <source>Three gliders</source>
        <translation>三架滑翔机</translation>
    </message>
    <message>
        <source>The selection and a glider</source>
        <translation>选区和一架滑翔机</translation>
    </message>
    <message>
        <source>The selection and two gliders</source>
        <translation>选区和两架滑翔机</translation>
    </message>
    <message>
        <source>How many cells beyond the selection it may reach.</source>
        <translation>可以超出选区多少格。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找对象</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>回溯代数</translation>
    </message>
    <message>
        <source>Room around it</source>
        <translation>周围空间</translation>
    </message>
    <message>
        <source>Moves right by</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Moves down by</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>That leaves</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>select an object first</source>
        <translation>请先选择一个物体</translation>
    </message>
    <message>
        <source>Found one. Looking for a smaller one…</source>
        <translation>已找到一个，正在查找更小的…</translation>
    </message>
    <message>
        <source>Stopped. There may be a smaller one.</source>
        <translation>已停止。可能还有更小的。</translation>
    </message>
    <message>
        <source>Stopped. There may be more.</source>
        <translation>已停止。可能还有更多。</translation>
    </message>
    <message>
        <source>None was found, but there may be one.</source>
        <translation>没有找到，但可能存在。</translation>
    </message>
    <message>
        <source>Found one. There may be a smaller one.</source>
        <translation>已找到。可能还有更小的。</translation>
    </message>
    <message>
        <source>Those are all that there are.</source>
        <translation>这些就是全部了。</translation>
    </message>
    <message>
        <source>No more were found.</source>
        <translation>没有找到更多。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>By generation %1</source>
        <translation>到第 %1 代</translation>
    </message>
    <message>
        <source>No section has those words.</source>
        <translation>没有章节包含这些词。</translation>
    </message>
    <message>
        <source>How many generations back (1).</source>
        <translation>回溯多少代（1）。</translation>
    </message>
    <message>
        <source>Anything may appear outside the pattern&apos;s box.</source>
        <translation>图案范围之外可以出现任何东西。</translation>
    </message>
    <message>
        <source>How far beyond the pattern&apos;s box it may reach (3).</source>
        <translation>可以超出图案范围多远（3）。</translation>
    </message>
    <message>
        <source>Its least period.</source>
        <translation>它的最小周期。</translation>
    </message>
    <message>
        <source>What it stays within for one period.</source>
        <translation>它在一个周期内所处的范围。</translation>
    </message>
    <message>
        <source>How far it goes in one period, to the right and down.</source>
        <translation>它在一个周期内向右和向下移动多远。</translation>
    </message>
    <message>
        <source>How many: 2 or 3 (3), or with --hit 1 or 2 (2).</source>
        <translation>数量：2 或 3（3）；使用 --hit 时为 1 或 2（2）。</translation>
    </message>
    <message>
        <source>A still life or an oscillator for the gliders to hit.</source>
        <translation>供滑翔机撞击的静物或振荡器。</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (the file&apos;s, or Life).</source>
        <translation>任何两种状态、范围为 1 的规则（文件中的规则，否则为 Life）。</translation>
    </message>
    <message>
        <source>When to give up (60).</source>
        <translation>多久后放弃（60）。</translation>
    </message>
    <message>
        <source>Another may find another answer, or find it sooner (1).</source>
        <translation>换一个可能找到别的答案，或更快找到（1）。</translation>
    </message>
    <message>
        <source>two whole numbers, such as 2,0</source>
        <translation>两个整数，例如 2,0</translation>
    </message>
    <message>
        <source>say what to find: %1</source>
        <translation>请指明要查找什么：%1</translation>
    </message>
    <message>
        <source>Find a parent, a still life, an oscillator, a spaceship or a collision.</source>
        <translation>查找父代、静物、振荡器、飞船或碰撞。</translation>
    </message>
    <message>
        <source>None in this box is smaller.</source>
        <translation>此范围内没有更小的。</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>可能还有更小的。</translation>
    </message>
    <message>
        <source>only a still life or an oscillator has a period map</source>
        <translation>只有静物或振荡器才有周期图</translation>
    </message>
    <message>
        <source>Write an oscillator&apos;s period map, as PNG or JPEG.</source>
        <translation>将振荡器的周期图写为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>An animation holds its last frame for two seconds.</source>
        <translation>动画的最后一帧停留两秒。</translation>
    </message>
    <message>
        <source>a cell that is pinned live is out of reach; select it too, or clear the pins</source>
        <translation>有一个固定为存活的细胞超出范围；请把它也选中，或清除固定</translation>
    </message>
    <message>
        <source>The smallest parent so far</source>
        <translation>目前最小的父代</translation>
    </message>
    <message>
        <source>The smallest still life so far</source>
        <translation>目前最小的静物</translation>
    </message>
    <message>
        <source>Oscillators of period %1</source>
        <translation>周期为 %1 的振荡器</translation>
    </message>
    <message>
        <source>Spaceships of period %1</source>
        <translation>周期为 %1 的飞船</translation>
    </message>
    <message>
        <source>Collisions, by what they leave</source>
        <translation>碰撞（按产物排列）</translation>
    </message>
    <message>
        <source>Collision: %1</source>
        <translation>碰撞：%1</translation>
    </message>
    <message>
        <source>Stopped. Not found in time, but there may be one.</source>
        <translation>已停止。未能及时找到，但可能存在。</translation>
    </message>
    <message>
        <source>Found one. No smaller one fits in the room around it.</source>
        <translation>已找到。周围的空间里没有更小的了。</translation>
    </message>
    <message>
        <source>There are no others in this box, except these with cells added.</source>
        <translation>此框内没有其他结果，除非在这些结果上添加细胞。</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>A pattern that comes back again and again. Select a box for it to fit in. A symmetry makes the search far quicker.</source>
        <translation>反复重现的图案。请选择容纳它的范围。加上对称性会让搜索快得多。</translation>
    </message>
    <message>
        <source>If you wait, this closes as soon as it is done.</source>
        <translation>如果等待，导出完成后将自动关闭。</translation>
    </message>
    <message>
        <source>How cells change</source>
        <translation>细胞如何变化</translation>
    </message>
    <message>
        <source>%1 generations a second, backwards</source>
        <translation>每秒 %1 代，倒退</translation>
    </message>
    <message>
        <source>Live neighbours: %1. No cell will be born here in the next generation.</source>
        <translation>活邻居：%1 个。下一代这里不会有细胞诞生。</translation>
    </message>
    <message>
        <source>The average is rounded down.</source>
        <translation>平均值向下取整。</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Esc to leave full screen.</source>
        <translation>这是最后一课。按 Esc 退出全屏。</translation>
    </message>
    <message>
        <source>That was the last lesson. Presets has more worlds to try.</source>
        <translation>这是最后一课。“预设”里还有更多世界可以尝试。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
</TS>
