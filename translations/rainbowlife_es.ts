<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>Life</source>
        <translation>Life</translation>
    </message>
    <message>
        <source>Conway&apos;s rule: soups boil down to still lifes, blinkers and gliders.</source>
        <translation>La regla de Conway: las sopas se reducen a vidas estáticas, intermitentes y planeadores.</translation>
    </message>
    <message>
        <source>HighLife</source>
        <translation>HighLife</translation>
    </message>
    <message>
        <source>Much like Life, with a small pattern that copies itself.</source>
        <translation>Muy parecida a Life, con un pequeño patrón que se copia a sí mismo.</translation>
    </message>
    <message>
        <source>Day &amp; Night</source>
        <translation>Día y noche</translation>
    </message>
    <message>
        <source>Live and dead regions behave alike, and their coasts seethe.</source>
        <translation>Las regiones vivas y las muertas se comportan igual, y sus costas bullen.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Every cell dies at once, yet almost anything explodes.</source>
        <translation>Toda célula muere al instante, pero casi todo explota.</translation>
    </message>
    <message>
        <source>Life without Death</source>
        <translation>Life sin muerte</translation>
    </message>
    <message>
        <source>Ink blots that spread and shoot out ladders.</source>
        <translation>Manchas de tinta que se extienden y lanzan escaleras.</translation>
    </message>
    <message>
        <source>2x2</source>
        <translation>2x2</translation>
    </message>
    <message>
        <source>Patterns made of 2×2 blocks stay made of them.</source>
        <translation>Los patrones hechos de bloques de 2×2 siguen hechos de ellos.</translation>
    </message>
    <message>
        <source>34 Life</source>
        <translation>34 Life</translation>
    </message>
    <message>
        <source>Small patterns oscillate, and large ones boil for ever.</source>
        <translation>Los patrones pequeños oscilan y los grandes hierven sin fin.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Grows into winding corridors.</source>
        <translation>Crece formando pasillos sinuosos.</translation>
    </message>
    <message>
        <source>Mazectric</source>
        <translation>Mazectric</translation>
    </message>
    <message>
        <source>A maze with longer, straighter corridors.</source>
        <translation>Un laberinto de pasillos más largos y rectos.</translation>
    </message>
    <message>
        <source>Maze with Mice</source>
        <translation>Laberinto con ratones</translation>
    </message>
    <message>
        <source>A maze in which stray cells run up and down the corridors.</source>
        <translation>Un laberinto con células sueltas que corretean por los pasillos.</translation>
    </message>
    <message>
        <source>Morley</source>
        <translation>Morley</translation>
    </message>
    <message>
        <source>Settles quickly, and is rich in slow spaceships.</source>
        <translation>Se estabiliza pronto y abunda en naves lentas.</translation>
    </message>
    <message>
        <source>Diamoeba</source>
        <translation>Diamoeba</translation>
    </message>
    <message>
        <source>Solid diamonds with restless edges.</source>
        <translation>Rombos macizos de bordes inquietos.</translation>
    </message>
    <message>
        <source>Replicator</source>
        <translation>Replicador</translation>
    </message>
    <message>
        <source>Every pattern turns into copies of itself.</source>
        <translation>Todo patrón se convierte en copias de sí mismo.</translation>
    </message>
    <message>
        <source>Fredkin</source>
        <translation>Fredkin</translation>
    </message>
    <message>
        <source>Copies every pattern, and keeps the original too.</source>
        <translation>Copia todo patrón y conserva también el original.</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Coral</translation>
    </message>
    <message>
        <source>Slow growth with a porous texture.</source>
        <translation>Crecimiento lento de textura porosa.</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>Anneal</translation>
    </message>
    <message>
        <source>Regions merge and their borders grow smooth.</source>
        <translation>Las regiones se funden y sus bordes se suavizan.</translation>
    </message>
    <message>
        <source>LongLife</source>
        <translation>LongLife</translation>
    </message>
    <message>
        <source>Small patterns oscillate with very long periods.</source>
        <translation>Los patrones pequeños oscilan con periodos muy largos.</translation>
    </message>
    <message>
        <source>DryLife</source>
        <translation>DryLife</translation>
    </message>
    <message>
        <source>Looks like Life, but large soups never calm down.</source>
        <translation>Se parece a Life, pero las sopas grandes nunca se calman.</translation>
    </message>
    <message>
        <source>Pedestrian Life</source>
        <translation>Pedestrian Life</translation>
    </message>
    <message>
        <source>Close to Life, with spaceships of its own that move obliquely.</source>
        <translation>Cercana a Life, con naves propias que se mueven en oblicuo.</translation>
    </message>
    <message>
        <source>Amoeba</source>
        <translation>Ameba</translation>
    </message>
    <message>
        <source>Chaotic blobs, balanced between growing and shrinking.</source>
        <translation>Masas caóticas, en equilibrio entre crecer y encoger.</translation>
    </message>
    <message>
        <source>Assimilation</source>
        <translation>Asimilación</translation>
    </message>
    <message>
        <source>Blobs harden into lasting diamonds.</source>
        <translation>Las masas se endurecen en rombos duraderos.</translation>
    </message>
    <message>
        <source>Coagulations</source>
        <translation>Coagulaciones</translation>
    </message>
    <message>
        <source>Spreading chaos that leaves solid clots behind.</source>
        <translation>Un caos que se extiende y deja coágulos sólidos.</translation>
    </message>
    <message>
        <source>Gnarl</source>
        <translation>Gnarl</translation>
    </message>
    <message>
        <source>A single cell grows into intricate squares.</source>
        <translation>Una sola célula crece en cuadrados intrincados.</translation>
    </message>
    <message>
        <source>Serviettes</source>
        <translation>Servilletas</translation>
    </message>
    <message>
        <source>Small symmetric seeds grow into lace.</source>
        <translation>Pequeñas semillas simétricas crecen como encaje.</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>Blots that spread for a while and then dry.</source>
        <translation>Borrones que se extienden un tiempo y luego se secan.</translation>
    </message>
    <message>
        <source>Walled Cities</source>
        <translation>Ciudades amuralladas</translation>
    </message>
    <message>
        <source>Busy towns inside still walls.</source>
        <translation>Ciudades bulliciosas tras murallas quietas.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votación</translation>
    </message>
    <message>
        <source>Each cell joins the local majority, and the map soon freezes.</source>
        <translation>Cada célula se une a la mayoría local y el mapa pronto se congela.</translation>
    </message>
    <message>
        <source>AntiLife</source>
        <translation>AntiLife</translation>
    </message>
    <message>
        <source>Life with live and dead exchanged; the cells shown are the holes.</source>
        <translation>Life con vivas y muertas intercambiadas; las células que se ven son los huecos.</translation>
    </message>
    <message>
        <source>tlife</source>
        <translation>tlife</translation>
    </message>
    <message>
        <source>A cousin of Life in which the T-tetromino is a spaceship.</source>
        <translation>Pariente de Life en la que el tetrominó T es una nave.</translation>
    </message>
    <message>
        <source>Just Friends</source>
        <translation>Just Friends</translation>
    </message>
    <message>
        <source>Two parents give birth, unless they stand side by side.</source>
        <translation>Dos progenitoras dan a luz, salvo que estén una junto a otra.</translation>
    </message>
    <message>
        <source>Hexagonal Life</source>
        <translation>Life hexagonal</translation>
    </message>
    <message>
        <source>On a honeycomb, soups thin out into small spinning oscillators.</source>
        <translation>En un panal, las sopas se reducen a pequeños osciladores giratorios.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>A single cell grows into a six-sided crystal.</source>
        <translation>Una sola célula crece en un cristal de seis lados.</translation>
    </message>
    <message>
        <source>Diamond Lace</source>
        <translation>Encaje de rombos</translation>
    </message>
    <message>
        <source>With four neighbours, single cells grow into patterned diamonds.</source>
        <translation>Con cuatro vecinas, las células sueltas crecen en rombos con dibujos.</translation>
    </message>
    <message>
        <source>Rule 30</source>
        <translation>Regla 30</translation>
    </message>
    <message>
        <source>One-dimensional: a triangle of chaos hangs from each cell.</source>
        <translation>Unidimensional: de cada célula cuelga un triángulo de caos.</translation>
    </message>
    <message>
        <source>Rule 90</source>
        <translation>Regla 90</translation>
    </message>
    <message>
        <source>One-dimensional: each cell draws a Sierpiński triangle.</source>
        <translation>Unidimensional: cada célula dibuja un triángulo de Sierpiński.</translation>
    </message>
    <message>
        <source>Rule 110</source>
        <translation>Regla 110</translation>
    </message>
    <message>
        <source>One-dimensional, and able to compute anything.</source>
        <translation>Unidimensional y capaz de calcular cualquier cosa.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain</source>
        <translation>Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>Cells fire and then rest; nearly everything flies.</source>
        <translation>Las células se activan y luego descansan; casi todo vuela.</translation>
    </message>
    <message>
        <source>Star Wars</source>
        <translation>Star Wars</translation>
    </message>
    <message>
        <source>Fleets of ships stream between fortresses.</source>
        <translation>Flotas de naves circulan entre fortalezas.</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>Ranas</translation>
    </message>
    <message>
        <source>Small shapes hop about and collide.</source>
        <translation>Pequeñas formas saltan y chocan.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>Bursts with long, fading tails.</source>
        <translation>Estallidos con largas colas que se apagan.</translation>
    </message>
    <message>
        <source>Bombers</source>
        <translation>Bombarderos</translation>
    </message>
    <message>
        <source>Fast ships that drop long trails.</source>
        <translation>Naves rápidas que dejan largas estelas.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Thick flows with a glowing crust.</source>
        <translation>Coladas espesas con una corteza incandescente.</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Espirales</translation>
    </message>
    <message>
        <source>Waves curl up around their loose ends.</source>
        <translation>Las ondas se enroscan en torno a sus extremos sueltos.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Slow fronts that wind into whirlpools.</source>
        <translation>Frentes lentos que se enrollan en remolinos.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palos</translation>
    </message>
    <message>
        <source>Ships build straight walls and run along them.</source>
        <translation>Las naves levantan muros rectos y los recorren.</translation>
    </message>
    <message>
        <source>Bosco&apos;s Rule</source>
        <translation>Regla de Bosco</translation>
    </message>
    <message>
        <source>Range 5: round, hollow bugs crawl about.</source>
        <translation>Alcance 5: bichos redondos y huecos se arrastran por ahí.</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Gofre</translation>
    </message>
    <message>
        <source>Range 7: blobs grow with a waffled surface.</source>
        <translation>Alcance 7: masas que crecen con superficie de gofre.</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Range 8: pulsing discs that look like planets.</source>
        <translation>Alcance 8: discos palpitantes que parecen planetas.</translation>
    </message>
    <message>
        <source>Majorly</source>
        <translation>Majorly</translation>
    </message>
    <message>
        <source>Range 7: a vote that leaves smooth continents.</source>
        <translation>Alcance 7: una votación que deja continentes suaves.</translation>
    </message>
    <message>
        <source>Life as a Kernel</source>
        <translation>Life como núcleo</translation>
    </message>
    <message>
        <source>Life written as an image filter, with weights that you can change.</source>
        <translation>Life escrita como filtro de imagen, con pesos que se pueden cambiar.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>Cañón de Gosper</translation>
    </message>
    <message>
        <source>Guns and growth</source>
        <translation>Cañones y crecimiento</translation>
    </message>
    <message>
        <source>Sends out a glider every 30 generations, which proved that a pattern can grow for ever.</source>
        <translation>Lanza un planeador cada 30 generaciones, lo que demostró que un patrón puede crecer sin fin.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Cañón de Simkin</translation>
    </message>
    <message>
        <source>Blocks pass a flame round a loop, and a glider leaves every 120 generations.</source>
        <translation>Unos bloques se pasan una llama en círculo y sale un planeador cada 120 generaciones.</translation>
    </message>
    <message>
        <source>Ten-cell infinite growth</source>
        <translation>Crecimiento infinito de diez células</translation>
    </message>
    <message>
        <source>Ten cells become an engine that lays eight blocks every 288 generations.</source>
        <translation>Diez células se vuelven un motor que pone ocho bloques cada 288 generaciones.</translation>
    </message>
    <message>
        <source>Five-by-five infinite growth</source>
        <translation>Crecimiento infinito de 5×5</translation>
    </message>
    <message>
        <source>The same block-laying engine, from a seed that fits in a 5×5 square.</source>
        <translation>El mismo motor que pone bloques, desde una semilla que cabe en un cuadrado de 5×5.</translation>
    </message>
    <message>
        <source>One-row infinite growth</source>
        <translation>Crecimiento infinito de una fila</translation>
    </message>
    <message>
        <source>A single row that launches two block-laying engines.</source>
        <translation>Una sola fila que lanza dos motores que ponen bloques.</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Planeador</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>The smallest spaceship: one cell diagonally every 4 generations.</source>
        <translation>La nave más pequeña: una celda en diagonal cada 4 generaciones.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Nave ligera</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at half the speed of light.</source>
        <translation>La nave más pequeña que vuela recto, a la mitad de la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Nave mediana</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, with a spark beneath it.</source>
        <translation>Una célula más larga que la ligera, con una chispa debajo.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Nave pesada</translation>
    </message>
    <message>
        <source>The longest of the family that can fly without an escort.</source>
        <translation>La más larga de la familia que puede volar sin escolta.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Loafer</translation>
    </message>
    <message>
        <source>Pushes a loaf along, one cell every 7 generations.</source>
        <translation>Empuja un pan, una celda cada 7 generaciones.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>Copperhead</translation>
    </message>
    <message>
        <source>Small and slow, at one cell in 10 generations, and overlooked for decades.</source>
        <translation>Pequeña y lenta, a una celda en 10 generaciones, pasó inadvertida durante décadas.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>Covers two cells in every 7 generations.</source>
        <translation>Recorre dos celdas cada 7 generaciones.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Motor de Schick</translation>
    </message>
    <message>
        <source>Two ships tow a flame that flares every 12 generations.</source>
        <translation>Dos naves remolcan una llama que se aviva cada 12 generaciones.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>Ganso de Canadá</translation>
    </message>
    <message>
        <source>A glider that pulls a long body behind it.</source>
        <translation>Un planeador que arrastra un cuerpo largo.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>An arrowhead that moves one cell in 3 generations.</source>
        <translation>Una punta de flecha que avanza una celda en 3 generaciones.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>Pentominó R</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>Longevos</translation>
    </message>
    <message>
        <source>Five cells that take 1,103 generations to settle, and throw off six gliders.</source>
        <translation>Cinco células que tardan 1103 generaciones en estabilizarse y lanzan seis planeadores.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Bellota</translation>
    </message>
    <message>
        <source>Seven cells that grow for 5,206 generations.</source>
        <translation>Siete células que crecen durante 5206 generaciones.</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>Diehard</translation>
    </message>
    <message>
        <source>Struggles on for 130 generations, and leaves nothing.</source>
        <translation>Resiste 130 generaciones y no deja nada.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>Heptominó B</translation>
    </message>
    <message>
        <source>Surges forward, and settles after 148 generations.</source>
        <translation>Avanza con ímpetu y se estabiliza tras 148 generaciones.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>Heptominó pi</translation>
    </message>
    <message>
        <source>A symmetric blast that lasts 173 generations.</source>
        <translation>Una explosión simétrica que dura 173 generaciones.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>The signal in most Life circuits; left alone, it settles after 128 generations.</source>
        <translation>La señal de casi todos los circuitos de Life; a solas, se estabiliza tras 128 generaciones.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Ave del trueno</translation>
    </message>
    <message>
        <source>Two short bars that spread their wings for about 240 generations.</source>
        <translation>Dos barras cortas que despliegan sus alas durante unas 240 generaciones.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Siglo</translation>
    </message>
    <message>
        <source>Six cells that last just over a hundred generations: 103.</source>
        <translation>Seis células que duran poco más de cien generaciones: 103.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>Conejos</translation>
    </message>
    <message>
        <source>Nine cells that breed for 17,331 generations.</source>
        <translation>Nueve células que se reproducen durante 17 331 generaciones.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <translation>Conejitos</translation>
    </message>
    <message>
        <source>Joins the path of Rabbits one generation late, and lasts 17,332.</source>
        <translation>Se une al camino de Conejos una generación después y dura 17 332.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>Intermitente</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Osciladores</translation>
    </message>
    <message>
        <source>Three cells that swing between a row and a column.</source>
        <translation>Tres células que alternan entre fila y columna.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Two offset rows that puff out and back in.</source>
        <translation>Dos filas desplazadas que se hinchan y se deshinchan.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Two blocks whose inner corners flash.</source>
        <translation>Dos bloques cuyas esquinas interiores parpadean.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round a centre.</source>
        <translation>Seis células que parecen girar en torno a un centro.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>Bipolo</translation>
    </message>
    <message>
        <source>The shortest barber pole.</source>
        <translation>El poste de barbero más corto.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Púlsar</translation>
    </message>
    <message>
        <source>Large and symmetric, with period 3, yet it turns up in soups by itself.</source>
        <translation>Grande y simétrico, de periodo 3, y aun así surge solo en las sopas.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Caterer</translation>
    </message>
    <message>
        <source>Period 3 from only twelve cells.</source>
        <translation>Periodo 3 con solo doce células.</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Mermelada</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 3 beside it.</source>
        <translation>Un pan con una llama de periodo 3 al lado.</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>Moho</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 4 beside it.</source>
        <translation>Un pan con una llama de periodo 4 al lado.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>Twelve cells that flip over and back in 4 generations.</source>
        <translation>Doce células que se voltean y regresan en 4 generaciones.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Three cells turn a full circle inside a frame in 4 generations.</source>
        <translation>Tres células dan una vuelta completa dentro de un marco en 4 generaciones.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>Octógono 2</translation>
    </message>
    <message>
        <source>A ring that folds in and opens again every 5 generations.</source>
        <translation>Un anillo que se pliega y vuelve a abrirse cada 5 generaciones.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>Fumarola</translation>
    </message>
    <message>
        <source>Puffs out a spark every 5 generations.</source>
        <translation>Suelta una chispa cada 5 generaciones.</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks keep eating what grows between them; period 6.</source>
        <translation>Dos bloques devoran sin cesar lo que crece entre ellos; periodo 6.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>Two squares that swell and shrink in 8 generations.</source>
        <translation>Dos cuadrados que se hinchan y encogen en 8 generaciones.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Galaxia de Kok</translation>
    </message>
    <message>
        <source>Four arms that whirl with period 8.</source>
        <translation>Cuatro brazos que giran con periodo 8.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Volatinero</translation>
    </message>
    <message>
        <source>Turns itself upside down and back in 14 generations.</source>
        <translation>Se pone boca abajo y vuelve en 14 generaciones.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>Pentadecatlón</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes; period 15.</source>
        <translation>En lo que se convierte una fila de diez células; periodo 15.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>Lanzadera de abeja reina</translation>
    </message>
    <message>
        <source>Flies to and fro between two blocks with period 30; the heart of the Gosper gun.</source>
        <translation>Va y viene entre dos bloques con periodo 30; el corazón del cañón de Gosper.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>Lanzadera de abejas gemelas</translation>
    </message>
    <message>
        <source>Two flames that cross and return in 46 generations.</source>
        <translation>Dos llamas que cruzan y regresan en 46 generaciones.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Vidas estáticas</translation>
    </message>
    <message>
        <source>The commonest still life.</source>
        <translation>La vida estática más común.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>The second commonest still life, often found in fours.</source>
        <translation>La segunda vida estática más común, a menudo en grupos de cuatro.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Pan</translation>
    </message>
    <message>
        <source>A rounded wedge of seven cells.</source>
        <translation>Una cuña redondeada de siete células.</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>The only still life with five cells.</source>
        <translation>La única vida estática de cinco células.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>A boat with a second pointed end.</source>
        <translation>Un bote con una segunda punta.</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>Bañera</translation>
    </message>
    <message>
        <source>Four cells round an empty one.</source>
        <translation>Cuatro células en torno a una vacía.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>A ring of eight cells.</source>
        <translation>Un anillo de ocho células.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>Bote largo</translation>
    </message>
    <message>
        <source>A boat stretched along its diagonal.</source>
        <translation>Un bote estirado en diagonal.</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barcaza</translation>
    </message>
    <message>
        <source>A tub stretched along its diagonal.</source>
        <translation>Una bañera estirada en diagonal.</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>Un anillo inclinado de ocho células.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>Devorador 1</translation>
    </message>
    <message>
        <source>Swallows a glider and mends itself.</source>
        <translation>Se traga un planeador y se repara.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>Barcaza larga</translation>
    </message>
    <message>
        <source>A barge stretched once more.</source>
        <translation>Una barcaza estirada una vez más.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Two corners that hold each other still.</source>
        <translation>Dos esquinas que se sujetan entre sí.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>The narrowest still life, two cells high.</source>
        <translation>La vida estática más estrecha, de dos células de alto.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>Lazo de barcos</translation>
    </message>
    <message>
        <source>Two ships joined at their tips.</source>
        <translation>Dos barcos unidos por la punta.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>Lazo de botes</translation>
    </message>
    <message>
        <source>Two boats joined at their tips.</source>
        <translation>Dos botes unidos por la punta.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>Media panadería</translation>
    </message>
    <message>
        <source>Two loaves back to back.</source>
        <translation>Dos panes espalda con espalda.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>Barco largo</translation>
    </message>
    <message>
        <source>A ship stretched along its diagonal.</source>
        <translation>Un barco estirado en diagonal.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>Replicador de HighLife</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>After 12 generations there are two of it.</source>
        <translation>Tras 12 generaciones hay dos.</translation>
    </message>
    <message>
        <source>tlife T</source>
        <translation>T de tlife</translation>
    </message>
    <message>
        <source>In tlife this shape flies, one cell every 5 generations.</source>
        <translation>En tlife esta forma vuela, una celda cada 5 generaciones.</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <translation>Luna de Seeds</translation>
    </message>
    <message>
        <source>Dies and is reborn one cell further on, every generation.</source>
        <translation>Muere y renace una celda más allá en cada generación.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <translation>Nave de Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>Two firing cells with two resting ones behind them, at the speed of light.</source>
        <translation>Dos células activas con dos en reposo detrás, a la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Star Wars fighter</source>
        <translation>Caza de Star Wars</translation>
    </message>
    <message>
        <source>The commonest ship in Star Wars, at the speed of light.</source>
        <translation>La nave más común de Star Wars, a la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <translation>Bicho de Bosco</translation>
    </message>
    <message>
        <source>A hollow blob that crawls out of soups in Bosco&apos;s Rule, five cells every 6 generations.</source>
        <translation>Una masa hueca que sale de las sopas en la regla de Bosco, cinco celdas cada 6 generaciones.</translation>
    </message>
    <message>
        <source>Hexagonal flipper</source>
        <translation>Aleta hexagonal</translation>
    </message>
    <message>
        <source>On the honeycomb, two neighbours give way to the two that they share, and back.</source>
        <translation>En el panal, dos vecinas dan paso a las dos que comparten, y viceversa.</translation>
    </message>
    <message>
        <source>Sierpiński triangle</source>
        <translation>Triángulo de Sierpiński</translation>
    </message>
    <message>
        <source>One cell under Rule 90; its first 64 rows hold 729 cells.</source>
        <translation>Una célula bajo la regla 90; sus primeras 64 filas tienen 729 células.</translation>
    </message>
    <message>
        <source>Parity diamond</source>
        <translation>Rombo de paridad</translation>
    </message>
    <message>
        <source>With four neighbours, one cell becomes four copies at each power of two.</source>
        <translation>Con cuatro vecinas, una célula se vuelve cuatro copias en cada potencia de dos.</translation>
    </message>
    <message>
        <source>Rainbow Patches</source>
        <translation>Manchas arcoíris</translation>
    </message>
    <message>
        <source>Classic Rainbow</source>
        <translation>Arcoíris clásico</translation>
    </message>
    <message>
        <source>2x2 with Long Trails</source>
        <translation>2x2 con estelas largas</translation>
    </message>
    <message>
        <source>HighLife Replicator</source>
        <translation>Replicador de HighLife</translation>
    </message>
    <message>
        <source>Immigration</source>
        <translation>Inmigración</translation>
    </message>
    <message>
        <source>QuadLife</source>
        <translation>QuadLife</translation>
    </message>
    <message>
        <source>Strobe without the Strobing</source>
        <translation>Estroboscopio sin parpadeo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Duo</source>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Apta para daltónicos</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Atardecer</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurora</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Ink, for light backgrounds</source>
        <translation>Tinta, para fondos claros</translation>
    </message>
    <message>
        <source>One Birth</source>
        <translation>Un nacimiento</translation>
    </message>
    <message>
        <source>Scattered colours, and how soon averaging blends them.</source>
        <translation>Colores dispersos, y lo pronto que el promedio los funde.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Caleidoscopio</translation>
    </message>
    <message>
        <source>One eighth of a soup, mirrored.</source>
        <translation>Un octavo de sopa, reflejado.</translation>
    </message>
    <message>
        <source>Blocks within blocks, over the ghosts of their past.</source>
        <translation>Bloques dentro de bloques, sobre los fantasmas de su pasado.</translation>
    </message>
    <message>
        <source>Corridors in ink, which grow from a few seeds and keep their colours.</source>
        <translation>Pasillos de tinta que crecen de unas pocas semillas y conservan su color.</translation>
    </message>
    <message>
        <source>Twelve cells that copy themselves for ever, five times over.</source>
        <translation>Doce células que se copian sin fin, por quintuplicado.</translation>
    </message>
    <message>
        <source>Continents rise, and their coasts never rest.</source>
        <translation>Surgen continentes, y sus costas nunca descansan.</translation>
    </message>
    <message>
        <source>Watercolour</source>
        <translation>Acuarela</translation>
    </message>
    <message>
        <source>A crowd that never settles, so its colours keep flowing.</source>
        <translation>Una multitud que nunca se asienta, y cuyos colores siguen fluyendo.</translation>
    </message>
    <message>
        <source>Four teams. Three different parents give the fourth.</source>
        <translation>Cuatro equipos. Tres progenitoras distintas dan el cuarto.</translation>
    </message>
    <message>
        <source>Every cell fires once and rests, so everything flies.</source>
        <translation>Cada célula se activa una vez y descansa, así que todo vuela.</translation>
    </message>
    <message>
        <source>Fortresses, and the fleets between them.</source>
        <translation>Fortalezas, y las flotas entre ellas.</translation>
    </message>
    <message>
        <source>A few sparks, and rings that fade slowly.</source>
        <translation>Unas chispas, y anillos que se apagan despacio.</translation>
    </message>
    <message>
        <source>Each cell feels 120 others, and soft bugs crawl about.</source>
        <translation>Cada célula siente a otras 120, y unos bichos blandos se arrastran.</translation>
    </message>
    <message>
        <source>Two small changes to Life, and a new zoo.</source>
        <translation>Dos pequeños cambios a la Vida, y un zoo nuevo.</translation>
    </message>
    <message>
        <source>Crystals of hexagons, banded by their age.</source>
        <translation>Cristales de hexágonos, con bandas según su edad.</translation>
    </message>
    <message>
        <source>Four neighbours weave a cloth.</source>
        <translation>Cuatro vecinas tejen una tela.</translation>
    </message>
    <message>
        <source>One row at a time, a triangle made of triangles.</source>
        <translation>Fila a fila, un triángulo hecho de triángulos.</translation>
    </message>
    <message>
        <source>Empty space flashes in this rule, so only the difference is drawn.</source>
        <translation>En esta regla el vacío parpadea, así que solo se dibuja la diferencia.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Four teams</source>
        <translation>Cuatro equipos</translation>
    </message>
    <message>
        <source>Poster, for light backgrounds</source>
        <translation>Cartel, para fondos claros</translation>
    </message>
    <message>
        <source>LeapLife</source>
        <translation>LeapLife</translation>
    </message>
    <message>
        <source>Life with two exceptions, and a small ship that moves like a knight.</source>
        <translation>La Vida con dos excepciones, y una nave pequeña que se mueve como un caballo.</translation>
    </message>
    <message>
        <source>Conway++</source>
        <translation>Conway++</translation>
    </message>
    <message>
        <source>Life, in which four neighbours at the corners also keep a cell alive.</source>
        <translation>La Vida, donde cuatro vecinas en las esquinas también mantienen viva una célula.</translation>
    </message>
    <message>
        <source>Conway--</source>
        <translation>Conway--</translation>
    </message>
    <message>
        <source>Life, in which some pairs of neighbours do not keep a cell alive.</source>
        <translation>La Vida, donde algunas parejas de vecinas no mantienen viva una célula.</translation>
    </message>
    <message>
        <source>EightLife</source>
        <translation>EightLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded cell survives.</source>
        <translation>La Vida, donde sobrevive una célula rodeada por completo.</translation>
    </message>
    <message>
        <source>HoneyLife</source>
        <translation>HoneyLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded place is always alive next.</source>
        <translation>La Vida, donde un lugar rodeado por completo siempre vive después.</translation>
    </message>
    <message>
        <source>DotLife</source>
        <translation>DotLife</translation>
    </message>
    <message>
        <source>Life, in which a lone cell survives.</source>
        <translation>La Vida, donde sobrevive una célula solitaria.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Flock</translation>
    </message>
    <message>
        <source>Soups soon settle into pairs of cells.</source>
        <translation>Las sopas pronto se asientan en parejas de células.</translation>
    </message>
    <message>
        <source>Live Free or Die</source>
        <translation>Live Free or Die</translation>
    </message>
    <message>
        <source>Only a cell with no neighbours survives.</source>
        <translation>Solo sobrevive una célula sin vecinas.</translation>
    </message>
    <message>
        <source>Faders</source>
        <translation>Faders</translation>
    </message>
    <message>
        <source>Fronts that leave long, fading wakes.</source>
        <translation>Frentes que dejan largas estelas que se apagan.</translation>
    </message>
    <message>
        <source>WireWorld</source>
        <translation>WireWorld</translation>
    </message>
    <message>
        <source>Electrons run along wires: a head becomes a tail and then wire, and wire beside one or two heads becomes a head.</source>
        <translation>Los electrones recorren cables: una cabeza pasa a cola y luego a cable, y el cable junto a una o dos cabezas pasa a cabeza.</translation>
    </message>
    <message>
        <source>Langton&apos;s Ant</source>
        <translation>Hormiga de Langton</translation>
    </message>
    <message>
        <source>An ant turns right on an empty cell and left on its trail, flips the cell, and steps on.</source>
        <translation>Una hormiga gira a la derecha en una célula vacía y a la izquierda en su rastro, invierte la célula y avanza.</translation>
    </message>
    <message>
        <source>JvN29</source>
        <translation>JvN29</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, in which lines carry signals that build and remove cells.</source>
        <translation>La regla de von Neumann, en la que las líneas llevan señales que construyen y quitan células.</translation>
    </message>
    <message>
        <source>Nobili32</source>
        <translation>Nobili32</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with junctions at which signals can cross.</source>
        <translation>La regla de von Neumann, con empalmes en los que las señales pueden cruzarse.</translation>
    </message>
    <message>
        <source>Hutton32</source>
        <translation>Hutton32</translation>
    </message>
    <message>
        <source>Nobili&apos;s rule, with arms that build in fewer steps.</source>
        <translation>La regla de Nobili, con brazos que construyen en menos pasos.</translation>
    </message>
    <message>
        <source>WireWorld blender</source>
        <translation>Mezclador de WireWorld</translation>
    </message>
    <message>
        <source>Eight clocks of period 6 send signals that meet in pairs, and blend.</source>
        <translation>Ocho relojes de periodo 6 envían señales que se encuentran por parejas y se mezclan.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Hormiga de Langton</translation>
    </message>
    <message>
        <source>After some 10,000 steps of chaos it builds a road, 12 cells every 104 steps.</source>
        <translation>Tras unos 10 000 pasos de caos construye una carretera, 12 células cada 104 pasos.</translation>
    </message>
    <message>
        <source>Marked gun</source>
        <translation>Cañón marcado</translation>
    </message>
    <message>
        <source>A gun of period 30 in LifeHistory: its blocks are marked, its gliders cross a red line, and a boundary stops them.</source>
        <translation>Un cañón de periodo 30 en LifeHistory: sus bloques están marcados, sus planeadores cruzan una línea roja y un límite los detiene.</translation>
    </message>
    <message>
        <source>Coloured WireWorld</source>
        <translation>WireWorld en color</translation>
    </message>
    <message>
        <source>Each clock&apos;s signals carry its colour, and blend where wires meet.</source>
        <translation>Las señales de cada reloj llevan su color y se mezclan donde se unen los cables.</translation>
    </message>
    <message>
        <source>Langton&apos;s Ants</source>
        <translation>Hormigas de Langton</translation>
    </message>
    <message>
        <source>Six ants, each with its own colour, wander into each other&apos;s trails.</source>
        <translation>Seis hormigas, cada una de su color, se adentran en los rastros de las demás.</translation>
    </message>
    <message>
        <source>Marked History</source>
        <translation>Historial marcado</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Parts for building</source>
        <translation>Piezas para construir</translation>
    </message>
    <message>
        <source>A still reflector that turns a glider by a right angle. One is on its way in.</source>
        <translation>Un reflector estático que desvía un planeador en ángulo recto. Uno viene de camino.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>Devorador 2</translation>
    </message>
    <message>
        <source>It swallows gliders on any of four neighbouring lanes.</source>
        <translation>Se traga planeadores en cualquiera de cuatro carriles contiguos.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>Devorador 3</translation>
    </message>
    <message>
        <source>Its loaf bites, is flipped over, and is flipped back.</source>
        <translation>Su pan muerde, se voltea y vuelve a su sitio.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>Devorador 5</translation>
    </message>
    <message>
        <source>A block and a tub with a tail, which take gliders from two directions.</source>
        <translation>Un bloque y una bañera con cola, que reciben planeadores desde dos direcciones.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee shuttle of period 30, whose spark can turn a glider.</source>
        <translation>Una lanzadera de abeja reina de periodo 30, cuya chispa puede desviar un planeador.</translation>
    </message>
    <message>
        <source>R64 conduit</source>
        <translation>Conducto R64</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 64 generations, turned to the right.</source>
        <translation>Transmite un Herschel en 64 generaciones, girado a la derecha.</translation>
    </message>
    <message>
        <source>Fx77 conduit</source>
        <translation>Conducto Fx77</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 77 generations, flipped.</source>
        <translation>Transmite un Herschel en 77 generaciones, reflejado.</translation>
    </message>
    <message>
        <source>L112 conduit</source>
        <translation>Conducto L112</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 112 generations, turned to the left.</source>
        <translation>Transmite un Herschel en 112 generaciones, girado a la izquierda.</translation>
    </message>
    <message>
        <source>Blinker puffer</source>
        <translation>Locomotora de intermitentes</translation>
    </message>
    <message>
        <source>It flies at half the speed of light, and leaves a blinker every 8 generations.</source>
        <translation>Vuela a la mitad de la velocidad de la luz y deja un intermitente cada 8 generaciones.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>Rastrillo espacial</translation>
    </message>
    <message>
        <source>A moving gun: it sends a glider forwards every 20 generations.</source>
        <translation>Un cañón móvil: lanza un planeador hacia delante cada 20 generaciones.</translation>
    </message>
    <message>
        <source>Block from 2 gliders</source>
        <translation>Bloque con 2 planeadores</translation>
    </message>
    <message>
        <source>Glider syntheses</source>
        <translation>Síntesis con planeadores</translation>
    </message>
    <message>
        <source>Two gliders meet, and leave this and nothing else.</source>
        <translation>Dos planeadores chocan y dejan esto y nada más.</translation>
    </message>
    <message>
        <source>Blinker from 2 gliders</source>
        <translation>Intermitente con 2 planeadores</translation>
    </message>
    <message>
        <source>Kickback</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Two gliders meet, and only one comes away.</source>
        <translation>Dos planeadores chocan y solo sale uno.</translation>
    </message>
    <message>
        <source>Pond from 2 gliders</source>
        <translation>Estanque con 2 planeadores</translation>
    </message>
    <message>
        <source>Loaf from 2 gliders</source>
        <translation>Pan con 2 planeadores</translation>
    </message>
    <message>
        <source>Beehive from 2 gliders</source>
        <translation>Colmena con 2 planeadores</translation>
    </message>
    <message>
        <source>Boat from 2 gliders</source>
        <translation>Bote con 2 planeadores</translation>
    </message>
    <message>
        <source>Eater 1 from 2 gliders</source>
        <translation>Devorador 1 con 2 planeadores</translation>
    </message>
    <message>
        <source>Tub from 3 gliders</source>
        <translation>Bañera con 3 planeadores</translation>
    </message>
    <message>
        <source>Three gliders meet, and leave this and nothing else.</source>
        <translation>Tres planeadores chocan y dejan esto y nada más.</translation>
    </message>
    <message>
        <source>Ship from 3 gliders</source>
        <translation>Barco con 3 planeadores</translation>
    </message>
    <message>
        <source>Toad from 3 gliders</source>
        <translation>Sapo con 3 planeadores</translation>
    </message>
    <message>
        <source>Pulsar from 3 gliders</source>
        <translation>Púlsar con 3 planeadores</translation>
    </message>
    <message>
        <source>Beacon from 3 gliders</source>
        <translation>Faro con 3 planeadores</translation>
    </message>
    <message>
        <source>LWSS from 3 gliders</source>
        <translation>LWSS con 3 planeadores</translation>
    </message>
    <message>
        <source>HWSS from 3 gliders</source>
        <translation>HWSS con 3 planeadores</translation>
    </message>
    <message>
        <source>MWSS from 3 gliders</source>
        <translation>MWSS con 3 planeadores</translation>
    </message>
    <message>
        <source>Pentadecathlon from 3 gliders</source>
        <translation>Pentadecatlón con 3 planeadores</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mayoría</translation>
    </message>
    <message>
        <source>Each cell joins its neighbours&apos; majority, and changes sides in a tie.</source>
        <translation>Cada célula sigue a la mayoría de sus vecinas y cambia de bando si hay empate.</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Bugs</translation>
    </message>
    <message>
        <source>Crowded cells survive, and soups swell into ragged blots.</source>
        <translation>Las células apiñadas sobreviven y las sopas crecen hasta formar manchas irregulares.</translation>
    </message>
    <message>
        <source>HexLife</source>
        <translation>HexLife</translation>
    </message>
    <message>
        <source>On a honeycomb, a cell is born beside three neighbours in a row.</source>
        <translation>En un panal, una célula nace junto a tres vecinas contiguas.</translation>
    </message>
    <message>
        <source>Hex Life</source>
        <translation>Hex Life</translation>
    </message>
    <message>
        <source>On a honeycomb, the arrangement of the neighbours decides.</source>
        <translation>En un panal, decide la disposición de las vecinas.</translation>
    </message>
    <message>
        <source>Life itself, sown afresh as it runs. Where patches meet, their children mix.</source>
        <translation>La Vida misma, resembrada mientras avanza. Donde las manchas se tocan, sus hijas se mezclan.</translation>
    </message>
    <message>
        <source>Seven cells paint the screen, each birth a little further round the rainbow.</source>
        <translation>Siete células pintan la pantalla, y cada nacimiento avanza un poco por el arcoíris.</translation>
    </message>
    <message>
        <source>Two teams, and the land that each has held. A newborn joins the majority of its parents.</source>
        <translation>Dos equipos y su territorio. Cada recién nacida se une a la mayoría de sus padres.</translation>
    </message>
    <message>
        <source>Under LifeHistory the rule itself remembers where cells have lived, and in what colour.</source>
        <translation>Con LifeHistory, la propia regla recuerda dónde vivieron las células y de qué color.</translation>
    </message>
    <message>
        <source>Life&apos;s Rule</source>
        <translation>La regla de la Vida</translation>
    </message>
    <message>
        <source>When a cell is born, lives on or dies.</source>
        <translation>Cuándo una célula nace, sigue viva o muere.</translation>
    </message>
    <message>
        <source>This is Conway&apos;s Game of Life. Each square is alive or empty.</source>
        <translation>Este es el Juego de la Vida de Conway. Cada casilla está viva o vacía.</translation>
    </message>
    <message>
        <source>Each square has 8 neighbours. The middle cell has 2 that are alive.</source>
        <translation>Cada casilla tiene 8 vecinas. La célula central tiene 2 vivas.</translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 live neighbours. With fewer or more, it dies.</source>
        <translation>Con 2 o 3 vecinas vivas, una célula sigue viva. Con menos o más, muere.</translation>
    </message>
    <message>
        <source>In an empty square with exactly 3 live neighbours, a cell is born.</source>
        <translation>En una casilla vacía con exactamente 3 vecinas vivas, nace una célula.</translation>
    </message>
    <message>
        <source>Which cells will die, and where will new ones be born?</source>
        <translation>¿Qué células morirán y dónde nacerán otras?</translation>
    </message>
    <message>
        <source>Both ends died, the middle lived on, and two cells were born.</source>
        <translation>Los extremos murieron, la central siguió viva y nacieron dos células.</translation>
    </message>
    <message>
        <source>What will the next generations look like?</source>
        <translation>¿Cómo serán las próximas generaciones?</translation>
    </message>
    <message>
        <source>The row comes back, and flips for ever. It is called a blinker.</source>
        <translation>La fila vuelve y se alterna sin fin. Se llama intermitente.</translation>
    </message>
    <message>
        <source>Red, blue and white have one child.</source>
        <translation>Rojo, azul y blanco tienen una hija.</translation>
    </message>
    <message>
        <source>Here are three live cells. Where will a new one be born?</source>
        <translation>Aquí hay tres células vivas. ¿Dónde nacerá otra?</translation>
    </message>
    <message>
        <source>Only this square has exactly 3 live neighbours. They are the parents.</source>
        <translation>Solo esta casilla tiene exactamente 3 vecinas vivas. Son las progenitoras.</translation>
    </message>
    <message>
        <source>The parents are red, blue and white. What colour will the child be?</source>
        <translation>Las progenitoras son roja, azul y blanca. ¿De qué color será la hija?</translation>
    </message>
    <message>
        <source>Purple. It takes the average of its parents&apos; red, green and blue.</source>
        <translation>Morada. Toma el promedio del rojo, el verde y el azul de sus progenitoras.</translation>
    </message>
    <message>
        <source>Will these four colours go on mixing?</source>
        <translation>¿Seguirán mezclándose estos cuatro colores?</translation>
    </message>
    <message>
        <source>No. Nothing more is born, and a cell keeps its colour for life.</source>
        <translation>No. Ya no nace nada, y una célula conserva su color toda la vida.</translation>
    </message>
    <message>
        <source>Still Lifes and Gliders</source>
        <translation>Vidas estáticas y planeadores</translation>
    </message>
    <message>
        <source>Some shapes stay as they are, and one walks away.</source>
        <translation>Unas formas se quedan como están y otra se marcha.</translation>
    </message>
    <message>
        <source>Which of these shapes will stay exactly as they are?</source>
        <translation>¿Cuáles de estas formas se quedarán tal como están?</translation>
    </message>
    <message>
        <source>A and B. They are still lifes: no cell dies, and none is born.</source>
        <translation>A y B. Son vidas estáticas: ninguna célula muere y ninguna nace.</translation>
    </message>
    <message>
        <source>The third shape has changed. Will it die out, come to rest, or go on?</source>
        <translation>La tercera forma ha cambiado. ¿Se extinguirá, se detendrá o seguirá?</translation>
    </message>
    <message>
        <source>After 4 generations it has its old shape, one square right and one down.</source>
        <translation>Tras 4 generaciones recupera su forma, una casilla a la derecha y una abajo.</translation>
    </message>
    <message>
        <source>Where will it be in generation 20?</source>
        <translation>¿Dónde estará en la generación 20?</translation>
    </message>
    <message>
        <source>Five squares right and five down. It is a glider, and it never stops.</source>
        <translation>Cinco casillas a la derecha y cinco abajo. Es un planeador y nunca se detiene.</translation>
    </message>
    <message>
        <source>A Glider&apos;s Colour</source>
        <translation>El color de un planeador</translation>
    </message>
    <message>
        <source>Where one red cell goes as a glider flies.</source>
        <translation>Adónde va una célula roja cuando vuela un planeador.</translation>
    </message>
    <message>
        <source>One cell of this glider is red. Where will the red be after 20 generations?</source>
        <translation>Una célula de este planeador es roja. ¿Dónde estará el rojo tras 20 generaciones?</translation>
    </message>
    <message>
        <source>Each newborn mixes three parents, so the red begins to spread.</source>
        <translation>Cada recién nacida mezcla tres progenitoras, y el rojo empieza a extenderse.</translation>
    </message>
    <message>
        <source>It is everywhere. All five cells now look the same purple.</source>
        <translation>Está en todas partes. Las cinco células se ven ya del mismo morado.</translation>
    </message>
    <message>
        <source>These gliders have one red cell each. Will they end in the same colour?</source>
        <translation>Cada planeador tiene una célula roja. ¿Acabarán del mismo color?</translation>
    </message>
    <message>
        <source>No. The left is blue again, and the right is purple. It matters which cell was red.</source>
        <translation>No. El izquierdo vuelve a ser azul y el derecho es morado. Importa cuál era la roja.</translation>
    </message>
    <message>
        <source>Two Inheritances</source>
        <translation>Dos herencias</translation>
    </message>
    <message>
        <source>Average and Majority, side by side.</source>
        <translation>Promedio y Mayoría, lado a lado.</translation>
    </message>
    <message>
        <source>On the left, a newborn takes the average. On the right, the commonest colour.</source>
        <translation>A la izquierda, la recién nacida toma el promedio. A la derecha, el color más común.</translation>
    </message>
    <message>
        <source>The parents are two reds and a blue. What colour will each child be?</source>
        <translation>Las progenitoras son dos rojas y una azul. ¿De qué color será cada hija?</translation>
    </message>
    <message>
        <source>Average makes a new colour. Majority gives red, by two to one.</source>
        <translation>Promedio crea un color nuevo. Mayoría da rojo, por dos a uno.</translation>
    </message>
    <message>
        <source>This shape will grow. Will the same cells be alive on both sides?</source>
        <translation>Esta forma va a crecer. ¿Vivirán las mismas células en ambos lados?</translation>
    </message>
    <message>
        <source>Yes. Colour never decides who lives. Average blends, and Majority keeps red and blue.</source>
        <translation>Sí. El color nunca decide quién vive. Promedio mezcla; Mayoría conserva rojo y azul.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Square cells on black, and nothing else.</source>
        <translation>Células cuadradas sobre negro, y nada más.</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Cells that run together, with a gentle glow.</source>
        <translation>Células que se funden, con un leve resplandor.</translation>
    </message>
    <message>
        <source>Tubes of pure colour in the night.</source>
        <translation>Tubos de color puro en la noche.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Dots on a dark cloth, with long trails.</source>
        <translation>Puntos sobre una tela oscura, con largas estelas.</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>Larga exposición</translation>
    </message>
    <message>
        <source>Every place that has been live, in its last colour.</source>
        <translation>Todo lugar que ha estado vivo, en su último color.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Vidriera</translation>
    </message>
    <message>
        <source>The whole run, in bright tiles.</source>
        <translation>Toda la ejecución, en teselas brillantes.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Dark strokes on paper, over a thin wash.</source>
        <translation>Trazos oscuros sobre papel, con una aguada ligera.</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>The whole run in a few flat inks, for print.</source>
        <translation>Toda la ejecución en unas pocas tintas planas, para imprimir.</translation>
    </message>
    <message>
        <source>Critters</source>
        <translation>Critters</translation>
    </message>
    <message>
        <source>Reversible blocks, from which gliders crawl.</source>
        <translation>Bloques reversibles, de los que salen planeadores.</translation>
    </message>
    <message>
        <source>Billiard Balls</source>
        <translation>Bolas de billar</translation>
    </message>
    <message>
        <source>Reversible blocks, in which balls bounce off each other.</source>
        <translation>Bloques reversibles, en los que las bolas rebotan entre sí.</translation>
    </message>
    <message>
        <source>Cyclic Spirals</source>
        <translation>Espirales cíclicas</translation>
    </message>
    <message>
        <source>Three states that chase each other into spirals.</source>
        <translation>Tres estados que se persiguen formando espirales.</translation>
    </message>
    <message>
        <source>Nothing is ever lost, so it runs backwards too. Try Shift+Backspace.</source>
        <translation>Nada se pierde, así que también va hacia atrás. Prueba Mayús+Retroceso.</translation>
    </message>
    <message>
        <source>Balls keep their colours until they collide. Time can run backwards.</source>
        <translation>Las bolas conservan su color hasta que chocan. El tiempo puede ir hacia atrás.</translation>
    </message>
    <message>
        <source>Each state eats the one before it, and noise winds itself into spirals.</source>
        <translation>Cada estado se come al anterior, y el ruido se enrolla en espirales.</translation>
    </message>
    <message>
        <source>One cell and a simple rule make rows that look random.</source>
        <translation>Una célula y una regla sencilla dan filas que parecen aleatorias.</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>Del caos</translation>
    </message>
    <message>
        <source>A scatter of cells that becomes a word in four generations.</source>
        <translation>Células dispersas que forman una palabra en cuatro generaciones.</translation>
    </message>
</context>
<context>
    <name>rainbow::Tr</name>
    <message>
        <source>%1 oblique</source>
        <translation>%1 oblicua</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 ortogonal</translation>
    </message>
    <message>
        <source>A still life.</source>
        <translation>Una vida estática.</translation>
    </message>
    <message>
        <source>A spaceship of period %1 that moves by (%2, %3): %4.</source>
        <translation>Una nave de periodo %1 que se desplaza (%2, %3): %4.</translation>
    </message>
    <message>
        <source>It dies at generation %1.</source>
        <translation>Muere en la generación %1.</translation>
    </message>
    <message>
        <source>It settles at generation %1.</source>
        <translation>Se estabiliza en la generación %1.</translation>
    </message>
    <message>
        <source>Unknown: by generation %1 it has not repeated, died or settled.</source>
        <translation>Desconocido: hasta la generación %1 no se ha repetido, no ha muerto ni se ha estabilizado.</translation>
    </message>
    <message>
        <source>it runs only rules of range 1</source>
        <translation>solo ejecuta reglas de alcance 1</translation>
    </message>
    <message>
        <source>the generation cannot pass 2^62</source>
        <translation>la generación no puede pasar de 2^62</translation>
    </message>
    <message>
        <source>state %1 does not exist in a rule with %2 states</source>
        <translation>el estado %1 no existe en una regla de %2 estados</translation>
    </message>
    <message>
        <source>the world needs more than the memory limit of %1 MB</source>
        <translation>el mundo necesita más que el límite de memoria de %1 MB</translation>
    </message>
    <message>
        <source>the pattern has reached the edge of the universe, at 2^62</source>
        <translation>el patrón ha llegado al borde del universo, en 2^62</translation>
    </message>
    <message>
        <source>it runs only rules that depend on a sum of neighbours</source>
        <translation>solo ejecuta reglas que dependen de una suma de vecinas</translation>
    </message>
    <message>
        <source>the %1 engine holds at most %2 cells, dead ones included, and this world needs %3×%4</source>
        <translation>el motor %1 admite como máximo %2 células, contando las muertas, y este mundo necesita %3×%4</translation>
    </message>
    <message>
        <source>the %1 engine cannot run %2: %3</source>
        <translation>el motor %1 no puede ejecutar %2: %3</translation>
    </message>
    <message>
        <source>it runs only on an unbounded grid</source>
        <translation>solo funciona en una cuadrícula ilimitada</translation>
    </message>
    <message>
        <source>this apgcode names a pattern, but does not contain its cells</source>
        <translation>este apgcode nombra un patrón, pero no contiene sus células</translation>
    </message>
    <message>
        <source>Rainbow Life does not read multi-state apgcodes</source>
        <translation>Rainbow Life no lee apgcodes multiestado</translation>
    </message>
    <message>
        <source>the file ends in the middle of a run</source>
        <translation>el archivo termina en mitad de una secuencia</translation>
    </message>
    <message>
        <source>unknown symbol “%1”</source>
        <translation>símbolo desconocido «%1»</translation>
    </message>
    <message>
        <source>a file can hold only one apgcode</source>
        <translation>un archivo solo puede contener un apgcode</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a whole number written in plain digits</source>
        <translation>«%1» en la columna %2 no es un número entero escrito solo con cifras</translation>
    </message>
    <message>
        <source>“%1” is not a colour; write one such as #aa55aa</source>
        <translation>«%1» no es un color; escriba uno como #aa55aa</translation>
    </message>
    <message>
        <source>there are two columns named %1</source>
        <translation>hay dos columnas llamadas %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>this row has more fields than the header</source>
        <translation>esta fila tiene más campos que la cabecera</translation>
    </message>
    <message>
        <source>state %1 needs a rule with more states, and a cell list holds no rule; give one with --rule</source>
        <translation>el estado %1 necesita una regla con más estados, y una lista de células no incluye regla; indique una con --rule</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>this is an HTML page or other markup, not a pattern</source>
        <translation>esto es una página HTML u otro marcado, no un patrón</translation>
    </message>
    <message>
        <source>this is not a pattern: it is not RLE, plaintext, Life 1.05 or 1.06, MCell, macrocell, an apgcode, or a cell list with x and y columns</source>
        <translation>esto no es un patrón: no es RLE, texto plano, Life 1.05 o 1.06, MCell, macrocell, un apgcode ni una lista de células con columnas x e y</translation>
    </message>
    <message>
        <source>Golly misreads RLE with coordinates beyond ±10^9; it reads macrocell (.mc) correctly</source>
        <translation>Golly lee mal el RLE con coordenadas más allá de ±10^9; macrocell (.mc) lo lee bien</translation>
    </message>
    <message>
        <source>this format cannot hold the colours</source>
        <translation>este formato no puede guardar los colores</translation>
    </message>
    <message>
        <source>this format cannot hold the rule</source>
        <translation>este formato no puede guardar la regla</translation>
    </message>
    <message>
        <source>this format cannot hold the name, author or comments</source>
        <translation>este formato no puede guardar el nombre, el autor ni los comentarios</translation>
    </message>
    <message>
        <source>the gzip data is cut short</source>
        <translation>los datos gzip están truncados</translation>
    </message>
    <message>
        <source>the gzip data is damaged: its checksum or structure is wrong</source>
        <translation>los datos gzip están dañados: su suma de comprobación o su estructura es incorrecta</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>no se puede escribir: no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>this is an image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>esta imagen no contiene un mundo guardado; impórtela como imagen para convertirla en células</translation>
    </message>
    <message>
        <source>this is binary data, not a pattern</source>
        <translation>esto son datos binarios, no un patrón</translation>
    </message>
    <message>
        <source>the number %1 is too large: the limit is 2^62</source>
        <translation>el número %1 es demasiado grande: el límite es 2^62</translation>
    </message>
    <message>
        <source>two coordinates expected</source>
        <translation>se esperaban dos coordenadas</translation>
    </message>
    <message>
        <source>a leaf is larger than 8×8</source>
        <translation>una hoja es mayor que 8×8</translation>
    </message>
    <message>
        <source>a node is a level and four children</source>
        <translation>un nodo consta de un nivel y cuatro hijos</translation>
    </message>
    <message>
        <source>node %1 is used before it is defined</source>
        <translation>el nodo %1 se usa antes de definirse</translation>
    </message>
    <message>
        <source>child node %1 has the wrong size</source>
        <translation>el nodo hijo %1 tiene un tamaño incorrecto</translation>
    </message>
    <message>
        <source>a coordinate is too large: the limit is 2^62</source>
        <translation>una coordenada es demasiado grande: el límite es 2^62</translation>
    </message>
    <message>
        <source>“%1” is a family of rules that Rainbow Life does not run</source>
        <translation>«%1» es una familia de reglas que Rainbow Life no ejecuta</translation>
    </message>
    <message>
        <source>a line of an MCell file must start with #</source>
        <translation>una línea de un archivo MCell debe empezar por #</translation>
    </message>
    <message>
        <source>its setting “%1” is damaged, and was ignored</source>
        <translation>su ajuste «%1» está dañado y se ha ignorado</translation>
    </message>
    <message>
        <source>its colours are damaged, so it was opened without them</source>
        <translation>sus colores están dañados, así que se abrió sin ellos</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Rainbow Life, so it was opened without its colours</source>
        <translation>se guardó con una versión más reciente de Rainbow Life, así que se abrió sin sus colores</translation>
    </message>
    <message>
        <source>its cells were changed after its colours were saved, so it was opened without the colours</source>
        <translation>sus células cambiaron después de guardar los colores, así que se abrió sin ellos</translation>
    </message>
    <message>
        <source>a palette holds at most %1 colours</source>
        <translation>una paleta admite como máximo %1 colores</translation>
    </message>
    <message>
        <source>three numbers from 0 to 255 expected</source>
        <translation>se esperaban tres números de 0 a 255</translation>
    </message>
    <message>
        <source>it holds no colours</source>
        <translation>no contiene colores</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>la imagen es demasiado grande: el límite es de %1 megapíxeles</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>no se puede leer como imagen: %1</translation>
    </message>
    <message>
        <source>its boundary cells (state 6) were left out, so it may evolve differently</source>
        <translation>se omitieron sus células de frontera (estado 6), así que puede evolucionar de otro modo</translation>
    </message>
    <message>
        <source>too many comments: the limit is %1 lines</source>
        <translation>demasiados comentarios: el límite es de %1 líneas</translation>
    </message>
    <message>
        <source>cannot read “%1” in the header</source>
        <translation>no se puede leer «%1» en la cabecera</translation>
    </message>
    <message>
        <source>the file ends before its cells begin</source>
        <translation>el archivo termina antes de que empiecen sus células</translation>
    </message>
    <message>
        <source>it has no closing “!”, so it may be cut short</source>
        <translation>le falta el «!» final, así que puede estar truncado</translation>
    </message>
    <message>
        <source>a run count is too large</source>
        <translation>un número de repeticiones es demasiado grande</translation>
    </message>
    <message>
        <source>this is a PNG image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>esta imagen PNG no contiene un mundo guardado; impórtela como imagen para convertirla en células</translation>
    </message>
    <message>
        <source>letters must follow the minus sign after %1</source>
        <translation>el signo menos tras %1 debe ir seguido de letras</translation>
    </message>
    <message>
        <source>there is no arrangement “%1%2” of neighbours</source>
        <translation>no existe la disposición de vecinas «%1%2»</translation>
    </message>
    <message>
        <source>a cell has at most %1 neighbours, so a count of %2 is impossible</source>
        <translation>una célula tiene como máximo %1 vecinas, así que un recuento de %2 es imposible</translation>
    </message>
    <message>
        <source>a rule has from 2 to %1 states</source>
        <translation>una regla tiene de 2 a %1 estados</translation>
    </message>
    <message>
        <source>rule %1: %2</source>
        <translation>regla %1: %2</translation>
    </message>
    <message>
        <source>“:%1” is not a grid; write one such as :T200,100 or :P64,64</source>
        <translation>«:%1» no es una cuadrícula; escriba una como :T200,100 o :P64,64</translation>
    </message>
    <message>
        <source>only a Klein bottle takes a *, and on one side only</source>
        <translation>solo una botella de Klein admite un *, y solo en un lado</translation>
    </message>
    <message>
        <source>a grid&apos;s side is at most %1 cells</source>
        <translation>el lado de una cuadrícula mide como máximo %1 celdas</translation>
    </message>
    <message>
        <source>only a plane or a torus with no shift can have an infinite side</source>
        <translation>solo un plano o un toro sin desplazamiento puede tener un lado infinito</translation>
    </message>
    <message>
        <source>a sphere has one size for both sides</source>
        <translation>una esfera tiene un solo tamaño para ambos lados</translation>
    </message>
    <message>
        <source>only a torus or a Klein bottle takes a shift, and on one side only</source>
        <translation>solo un toro o una botella de Klein admite un desplazamiento, y solo en un lado</translation>
    </message>
    <message>
        <source>a Klein bottle&apos;s shift belongs on the side with the *</source>
        <translation>el desplazamiento de una botella de Klein va en el lado del *</translation>
    </message>
    <message>
        <source>a kernel of range %1 has %2 weights of one or two hex digits each</source>
        <translation>un núcleo de alcance %1 tiene %2 pesos de una o dos cifras hexadecimales cada uno</translation>
    </message>
    <message>
        <source>the weight “%1” is not hexadecimal</source>
        <translation>el peso «%1» no es hexadecimal</translation>
    </message>
    <message>
        <source>the range is from 1 to %1</source>
        <translation>el alcance va de 1 a %1</translation>
    </message>
    <message>
        <source>a list holds at most %1 counts</source>
        <translation>una lista admite como máximo %1 recuentos</translation>
    </message>
    <message>
        <source>“%1” is neither a count nor a rising span such as 7-12</source>
        <translation>«%1» no es un recuento ni un intervalo creciente como 7-12</translation>
    </message>
    <message>
        <source>write a Larger than Life rule as R5,C0,M1,S34..58,B34..45,NM or R3,C2,S7-12,B8,12</source>
        <translation>escriba una regla Larger than Life como R5,C0,M1,S34..58,B34..45,NM o R3,C2,S7-12,B8,12</translation>
    </message>
    <message>
        <source>a MAP rule has 86, 22 or 6 base64 characters after MAP</source>
        <translation>una regla MAP tiene 86, 22 o 6 caracteres base64 tras MAP</translation>
    </message>
    <message>
        <source>the pattern is too large for this: the limit is %1 cells, in at most %2 squares of 64×64</source>
        <translation>el patrón es demasiado grande para esto: el límite es de %1 células, en un máximo de %2 cuadrados de 64×64</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>unknown rule “%1”; write a rule such as B3/S23, or a name such as HighLife</source>
        <translation>regla desconocida «%1»; escriba una regla como B3/S23 o un nombre como HighLife</translation>
    </message>
    <message>
        <source>a rule with more than two states cannot have B0</source>
        <translation>una regla con más de dos estados no puede tener B0</translation>
    </message>
    <message>
        <source>the rule is empty</source>
        <translation>la regla está vacía</translation>
    </message>
    <message>
        <source>this rule gives birth in empty space, so it needs a bounded grid such as :T200,200</source>
        <translation>esta regla produce nacimientos en el espacio vacío, así que necesita una cuadrícula limitada como :T200,200</translation>
    </message>
    <message>
        <source>above range 1, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>con alcance mayor que 1, la cuadrícula debe ser ilimitada, un plano o un toro sin desplazamiento</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid</source>
        <translation>el patrón de %1 no cabe en la cuadrícula de %2</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid at its position %3,%4</source>
        <translation>el patrón de %1 no cabe en la cuadrícula de %2 en su posición %3,%4</translation>
    </message>
    <message>
        <source>an animation has at most %1 frames; use a larger step</source>
        <translation>una animación tiene como máximo %1 fotogramas; use un paso mayor</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF</source>
        <translation>MP4 necesita el programa ffmpeg, que no está instalado; instálelo o exporte un GIF</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
        <source>a picture of %1×%2 pixels is too large: the limit is %3 megapixels, and %4 pixels a side</source>
        <translation>una imagen de %1×%2 píxeles es demasiado grande: el límite es de %3 megapíxeles y %4 píxeles por lado</translation>
    </message>
    <message>
        <source>the world is too large to embed, so this picture cannot be opened as one</source>
        <translation>el mundo es demasiado grande para incrustarlo, así que esta imagen no se podrá abrir como mundo</translation>
    </message>
    <message>
        <source>the engine is automatic again, since %1</source>
        <translation>el motor vuelve a ser automático, ya que %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Ir a la generación</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generación %1</translation>
    </message>
    <message>
        <source>Population %1</source>
        <translation>Población %1</translation>
    </message>
    <message>
        <source>%1 generations a second</source>
        <translation>%1 generaciones por segundo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Zoom %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Pasos por segundo</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Al máximo</translation>
    </message>
    <message>
        <source>Generations a step</source>
        <translation>Generaciones por paso</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Inheritance is now Average, so that the colours stay.</source>
        <translation>La herencia es ahora Promedio, para que se conserven los colores.</translation>
    </message>
    <message>
        <source>Cells cut off, since the grid or the rule has no room for them: %1. Undo brings them back.</source>
        <translation>Células recortadas por no tener cabida en la cuadrícula o la regla: %1. Deshacer las recupera.</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar regla</translation>
    </message>
    <message>
        <source>Change Inheritance</source>
        <translation>Cambiar herencia</translation>
    </message>
    <message>
        <source>Plain Life has no colours. Undo brings them back.</source>
        <translation>Life simple no tiene colores. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Vaciar el exterior</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Rellenar al azar</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Repintar</translation>
    </message>
    <message>
        <source>Trace Descendants</source>
        <translation>Rastrear descendientes</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>La vista</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Todo el patrón</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Toda la ejecución</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Líneas de cuadrícula</translation>
    </message>
    <message>
        <source>After-images</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>Generaciones por fotograma</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>A PNG also holds the world, so it can be opened again.</source>
        <translation>Un PNG también contiene el mundo, así que se puede volver a abrir.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Editar notas</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Dark pixels live</source>
        <translation>Los píxeles oscuros viven</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Importar imagen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Keys without Ctrl act while the canvas has the focus. The wheel zooms, and a drag with the middle or right button pans.</source>
        <translation>Las teclas sin Ctrl actúan mientras el lienzo tiene el foco. La rueda cambia el zoom, y arrastrar con el botón central o derecho desplaza la vista.</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>New Soup</source>
        <translation>Nueva sopa</translation>
    </message>
    <message>
        <source>What Is This?</source>
        <translation>¿Qué es esto?</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Censo</translation>
    </message>
    <message>
        <source>Finds out whether the world, or the selection, repeats, travels, dies or settles, and counts what it leaves.</source>
        <translation>Averigua si el mundo, o la selección, se repite, viaja, muere o se estabiliza, y cuenta lo que deja.</translation>
    </message>
    <message>
        <source>Identifying…</source>
        <translation>Identificando…</translation>
    </message>
    <message>
        <source>Click an object to go to the next of its kind.</source>
        <translation>Pulse un objeto para ir al siguiente de su tipo.</translation>
    </message>
    <message>
        <source>The world has been edited since this census.</source>
        <translation>El mundo se ha editado desde este censo.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Rule Explorer</source>
        <translation>Explorador de reglas</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Restablecer disposición</translation>
    </message>
    <message>
        <source>Only the Canvas</source>
        <translation>Solo el lienzo</translation>
    </message>
    <message>
        <source>Move between Canvas and Docks</source>
        <translation>Alternar entre lienzo y paneles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>Reglas con nombre</translation>
    </message>
    <message>
        <source>Random rules</source>
        <translation>Reglas al azar</translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation>Reglas favoritas</translation>
    </message>
    <message>
        <source>Which rules to show</source>
        <translation>Qué reglas mostrar</translation>
    </message>
    <message>
        <source>Back to the rule before</source>
        <translation>Volver a la regla anterior</translation>
    </message>
    <message>
        <source>Start again, or draw new random rules</source>
        <translation>Empezar de nuevo o sortear otras reglas</translation>
    </message>
    <message>
        <source>Star the chosen rule</source>
        <translation>Marcar la regla elegida como favorita</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas.</source>
        <translation>Haga doble clic en un patrón para abrirlo, o arrástrelo al lienzo.</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>Take This Folder off the List</source>
        <translation>Quitar esta carpeta de la lista</translation>
    </message>
    <message>
        <source>Your own folders</source>
        <translation>Carpetas propias</translation>
    </message>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Colección de Golly</translation>
    </message>
    <message>
        <source>How Repaint and Randomize use the palette</source>
        <translation>Cómo usan la paleta Repintar y Aleatorizar</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Añadir un color</translation>
    </message>
    <message>
        <source>Remove the chosen colour</source>
        <translation>Quitar el color elegido</translation>
    </message>
    <message>
        <source>For how many steps a dead cell stays visible</source>
        <translation>Cuántos pasos sigue visible una célula muerta</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>GIMP palette</source>
        <translation>Paleta de GIMP</translation>
    </message>
    <message>
        <source>Hex list</source>
        <translation>Lista hexadecimal</translation>
    </message>
    <message>
        <source>Save Palette As…</source>
        <translation>Guardar paleta como…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Guardar paleta</translation>
    </message>
    <message>
        <source>Delete Saved Palette</source>
        <translation>Eliminar paleta guardada</translation>
    </message>
    <message>
        <source>Import Palette…</source>
        <translation>Importar paleta…</translation>
    </message>
    <message>
        <source>Import Palette</source>
        <translation>Importar paleta</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
    <message>
        <source>Export Palette…</source>
        <translation>Exportar paleta…</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>Exportar paleta</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>No se pudo guardar el archivo.</translation>
    </message>
    <message>
        <source>Choose a name that no built-in palette has.</source>
        <translation>Elija un nombre que no tenga ninguna paleta incluida.</translation>
    </message>
    <message>
        <source>This world&apos;s own palette</source>
        <translation>Paleta de este mundo</translation>
    </message>
    <message>
        <source>Export Population…</source>
        <translation>Exportar población…</translation>
    </message>
    <message>
        <source>Export Population</source>
        <translation>Exportar población</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Máximo: %1</translation>
    </message>
    <message>
        <source>%1 at generation %2</source>
        <translation>%1 en la generación %2</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>Ilimitada</translation>
    </message>
    <message>
        <source>Walled plane</source>
        <translation>Plano con muros</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Botella de Klein</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Plano proyectivo</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>None (plain Life)</source>
        <translation>Ninguna (Life simple)</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>Intensa</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mayoría</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Convolución</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teselas</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>Regla propia</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>The rule, such as B3/S23, 23/3 or HighLife</source>
        <translation>La regla, como B3/S23, 23/3 o HighLife</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Herencia</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Eight (Moore)</source>
        <translation>Ocho (Moore)</translation>
    </message>
    <message>
        <source>Six (hexagonal)</source>
        <translation>Seis (hexagonal)</translation>
    </message>
    <message>
        <source>Four (von Neumann)</source>
        <translation>Cuatro (von Neumann)</translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation>Disposiciones</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Choose among the ways in which this many neighbours can lie (Hensel letters).</source>
        <translation>Elija entre las formas en que puede colocarse este número de vecinas (letras de Hensel).</translation>
    </message>
    <message>
        <source>With more than two, cells fade through the extra states before they are dead.</source>
        <translation>Con más de dos, las células se apagan pasando por los estados adicionales antes de morir.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Tight disc</source>
        <translation>Disco ceñido</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Ponderada</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>The sums that give birth, such as 3,6-8</source>
        <translation>Las sumas que producen un nacimiento, como 3,6-8</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>The sums that keep a cell alive, its own weight included</source>
        <translation>Las sumas que mantienen viva una célula, incluido su propio peso</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>This pattern has no colours yet. Repaint gives it some.</source>
        <translation>Este patrón aún no tiene colores. Repintar se los da.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>Se descartaron pasos anteriores para ahorrar memoria.</translation>
    </message>
    <message>
        <source>Change Palette</source>
        <translation>Cambiar paleta</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>This pattern is for the rule %1. Open Clipboard takes the rule too.</source>
        <translation>Este patrón es para la regla %1. «Abrir portapapeles» toma también la regla.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Shrink Selection to Fit</source>
        <translation>Ajustar la selección al contenido</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>Vaciar el interior</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Fotogramas PNG numerados</translation>
    </message>
    <message>
        <source>&amp;Export Screenshot…</source>
        <translation>&amp;Exportar captura…</translation>
    </message>
    <message>
        <source>Export Animation…</source>
        <translation>Exportar animación…</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>The view is on the clipboard.</source>
        <translation>La vista está en el portapapeles.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Patterns and screenshots</source>
        <translation>Patrones y capturas</translation>
    </message>
    <message>
        <source>Open Clipboard</source>
        <translation>Abrir portapapeles</translation>
    </message>
    <message>
        <source>Import Picture…</source>
        <translation>Importar imagen…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Name and Comments…</source>
        <translation>Nombre y comentarios…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Texto plano</translation>
    </message>
    <message>
        <source>Cell list</source>
        <translation>Lista de células</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>Elegir otro…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
    <message>
        <source>A generation such as 5206, 1e9 or 2^40, or +1000 from here</source>
        <translation>Una generación como 5206, 1e9 o 2^40, o +1000 desde aquí</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to 2^62.</source>
        <translation>Indique un número entero de %1 a 2^62.</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Ejecutar o pausar</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Big Step</source>
        <translation>Paso grande</translation>
    </message>
    <message>
        <source>Go to Generation…</source>
        <translation>Ir a la generación…</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Hyperspeed</source>
        <translation>Hipervelocidad</translation>
    </message>
    <message>
        <source>The world has settled.</source>
        <translation>El mundo se ha estabilizado.</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>Aleatorizar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>New Soup…</source>
        <translation>Nueva sopa…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>When the World Settles</source>
        <translation>Cuando el mundo se estabilice</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Go to Coordinate</source>
        <translation>Ir a la coordenada</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes the next time that Rainbow Life starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Rainbow Life.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Follow the Pattern</source>
        <translation>Seguir el patrón</translation>
    </message>
    <message>
        <source>Go to Coordinate…</source>
        <translation>Ir a la coordenada…</translation>
    </message>
    <message>
        <source>%1 by One Cell</source>
        <translation>%1 una celda</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>About Rainbow Life</source>
        <translation>Acerca de Rainbow Life</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours. It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>Un explorador del juego de la vida en el que cada célula hereda los colores de sus progenitoras. Es software libre con licencia MIT. Sus traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periodo %1</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Vida estática</translation>
    </message>
    <message>
        <source>A live cell survives with these neighbours: %1</source>
        <translation>Una célula viva sobrevive con estas vecinas: %1</translation>
    </message>
    <message>
        <source>A dead cell is born with these neighbours: %1</source>
        <translation>Una célula muerta nace con estas vecinas: %1</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>muere</translation>
    </message>
    <message>
        <source>settles</source>
        <translation>se estabiliza</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>caótica</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explota</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Falló el guardado automático: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Single colour</source>
        <translation>Un solo color</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperso</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Por objeto</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Two-fold</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Four-fold</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Eight-fold</source>
        <translation>Óctuple</translation>
    </message>
    <message>
        <source>Zoom in to draw.</source>
        <translation>Acerque la vista para dibujar.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Recolorear</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Recolour Brush</source>
        <translation>Pincel de recolorear</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Use the Tool without a Mouse</source>
        <translation>Usar la herramienta sin ratón</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Symmetry while drawing, about the middle of the view</source>
        <translation>Simetría al dibujar, respecto al centro de la vista</translation>
    </message>
    <message>
        <source>Print one JSON object instead of the summary.</source>
        <translation>Mostrar un objeto JSON en lugar del resumen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>only one file can be given</source>
        <translation>solo se puede indicar un archivo</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a count from %1 to 2^62, such as 1000, 1e9 or 2^40</source>
        <translation>una cantidad de %1 a 2^62, como 1000, 1e9 o 2^40</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”; expected: %3</source>
        <translation>--%1 no puede ser «%2»; se esperaba: %3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>Say what a pattern is, or what becomes of it.</source>
        <translation>Decir qué es un patrón o en qué se convierte.</translation>
    </message>
    <message>
        <source>Replace the file&apos;s rule and grid.</source>
        <translation>Sustituir la regla y la cuadrícula del archivo.</translation>
    </message>
    <message>
        <source>give a file, or - for standard input</source>
        <translation>indique un archivo, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>Run a pattern or a soup, and save it, picture it or record it.</source>
        <translation>Ejecutar un patrón o una sopa y guardar el resultado, una imagen o una animación.</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>falta una orden</translation>
    </message>
    <message>
        <source>unknown command “%1”</source>
        <translation>orden desconocida «%1»</translation>
    </message>
    <message>
        <source>Try “rainbowlife-cli --help”.</source>
        <translation>Pruebe «rainbowlife-cli --help».</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%1×%2 en %3,%4</translation>
    </message>
    <message>
        <source>Generation: %1
Population: %2
Bounds: %3
Rule: %4
Engine: %5</source>
        <translation>Generación: %1
Población: %2
Límites: %3
Regla: %4
Motor: %5</translation>
    </message>
    <message>
        <source>stopped at generation %1: %2</source>
        <translation>detenido en la generación %1: %2</translation>
    </message>
    <message>
        <source>Start from a random soup instead of a file.</source>
        <translation>Partir de una sopa aleatoria en lugar de un archivo.</translation>
    </message>
    <message>
        <source>The soup&apos;s share of live cells, from 0 to 1 (0.25).</source>
        <translation>Proporción de células vivas de la sopa, de 0 a 1 (0.25).</translation>
    </message>
    <message>
        <source>Decides the soup and the painting (1).</source>
        <translation>Determina la sopa y el coloreado (1).</translation>
    </message>
    <message>
        <source>Of the soup: %1.</source>
        <translation>De la sopa: %1.</translation>
    </message>
    <message>
        <source>FILE is a picture to turn into cells.</source>
        <translation>FILE es una imagen que se convertirá en células.</translation>
    </message>
    <message>
        <source>How far to advance: 1000, 1e9 or 2^40 (0).</source>
        <translation>Cuánto avanzar: 1000, 1e9 o 2^40 (0).</translation>
    </message>
    <message>
        <source>A newborn&apos;s colour: %1.</source>
        <translation>Color de una célula recién nacida: %1.</translation>
    </message>
    <message>
        <source>Repaint before running: %1.</source>
        <translation>Repintar antes de ejecutar: %1.</translation>
    </message>
    <message>
        <source>A built-in palette, a GIMP palette or a hex list (classic).</source>
        <translation>Una paleta incluida, una paleta de GIMP o una lista hexadecimal (classic).</translation>
    </message>
    <message>
        <source>How many threads to use (all cores).</source>
        <translation>Cuántos hilos usar (todos los núcleos).</translation>
    </message>
    <message>
        <source>The engine&apos;s memory limit (half of RAM, at most 4096).</source>
        <translation>Límite de memoria del motor (la mitad de la RAM, como máximo 4096).</translation>
    </message>
    <message>
        <source>Pixels a cell, or 0.5, 0.25 and so on (about 1024 pixels in all).</source>
        <translation>Píxeles por celda, o 0.5, 0.25, etc. (unos 1024 píxeles en total).</translation>
    </message>
    <message>
        <source>Steps for which dead cells fade in pictures, up to 255 (0).</source>
        <translation>Pasos durante los que se desvanecen las células muertas en las imágenes, hasta 255 (0).</translation>
    </message>
    <message>
        <source>Generations a frame of an animation (1).</source>
        <translation>Generaciones por fotograma de una animación (1).</translation>
    </message>
    <message>
        <source>Frames a second of an animation (20).</source>
        <translation>Fotogramas por segundo de una animación (20).</translation>
    </message>
    <message>
        <source>a size such as 200x100</source>
        <translation>un tamaño como 200x100</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>un número de 0 a 1</translation>
    </message>
    <message>
        <source>a whole number of pixels, or 0.5, 0.25 and so on</source>
        <translation>un número entero de píxeles, o 0.5, 0.25, etc.</translation>
    </message>
    <message>
        <source>--density and --symmetry go with --soup</source>
        <translation>--density y --symmetry se usan con --soup</translation>
    </message>
    <message>
        <source>--from-picture needs a file</source>
        <translation>--from-picture necesita un archivo</translation>
    </message>
    <message>
        <source>%1: unknown extension; the formats are %2</source>
        <translation>%1: extensión desconocida; los formatos son %2</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours.</source>
        <translation>Un explorador del juego de la vida en el que cada célula hereda los colores de sus progenitoras.</translation>
    </message>
    <message>
        <source>too large: a pattern file holds at most %1 MB, or %2 MB if saved as .rle or .mc without gzip</source>
        <translation>demasiado grande: un archivo de patrón admite como máximo %1 MB, o %2 MB si se guarda como .rle o .mc sin gzip</translation>
    </message>
    <message>
        <source>the run has stopped near %1 cells, the most that can be edited and saved</source>
        <translation>la ejecución se ha detenido cerca de %1 células, el máximo que se puede editar y guardar</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>error interno: %1</translation>
    </message>
    <message>
        <source>the name must end in one of %1</source>
        <translation>el nombre debe terminar en una de estas extensiones: %1</translation>
    </message>
    <message>
        <source>this format cannot hold the inheritance</source>
        <translation>este formato no puede guardar la herencia</translation>
    </message>
    <message>
        <source>this format cannot hold the generation</source>
        <translation>este formato no puede guardar la generación</translation>
    </message>
    <message>
        <source>this format cannot hold the position</source>
        <translation>este formato no puede guardar la posición</translation>
    </message>
    <message>
        <source>Golly cannot open plaintext that is more than 20,000 cells wide; it reads RLE (.rle)</source>
        <translation>Golly no puede abrir texto plano de más de 20 000 células de ancho; sí lee RLE (.rle)</translation>
    </message>
    <message>
        <source>Golly cannot open macrocell in this rule; it reads RLE (.rle)</source>
        <translation>Golly no puede abrir macrocell con esta regla; sí lee RLE (.rle)</translation>
    </message>
    <message>
        <source>Golly cannot run a Larger than Life rule on this grid</source>
        <translation>Golly no puede ejecutar una regla Larger than Life en esta cuadrícula</translation>
    </message>
    <message>
        <source>its title, comments or other columns</source>
        <translation>su título, sus comentarios u otras columnas</translation>
    </message>
    <message>
        <source>%1; save it as macrocell (.mc) instead</source>
        <translation>%1; guárdelo como macrocell (.mc)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>it was not replaced, since it has changed on disk</source>
        <translation>no se reemplazó, porque ha cambiado en el disco</translation>
    </message>
    <message>
        <source>the frames of its timeline</source>
        <translation>los fotogramas de su línea de tiempo</translation>
    </message>
    <message>
        <source>settings for another program</source>
        <translation>los ajustes de otro programa</translation>
    </message>
    <message>
        <source>colours or settings that could not be read</source>
        <translation>colores o ajustes que no se pudieron leer</translation>
    </message>
    <message>
        <source>colours, which plain Life does not keep</source>
        <translation>los colores, que el Life simple no conserva</translation>
    </message>
    <message>
        <source>the markings of %1</source>
        <translation>las marcas de %1</translation>
    </message>
    <message>
        <source>the letters x, y and z that mark some of its cells</source>
        <translation>las letras x, y y z que marcan algunas de sus células</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>the last whole world is kept in %1</source>
        <translation>el último mundo completo se conserva en %1</translation>
    </message>
    <message>
        <source>%1: %2% after %3 s</source>
        <translation>%1: %2 % tras %3 s</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ejecutando</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpido</translation>
    </message>
    <message>
        <source>Write this file, or with - RLE to standard output; repeatable. %1</source>
        <translation>Escribe este archivo, o con - RLE en la salida estándar; se puede repetir. %1</translation>
    </message>
    <message>
        <source>This closes as soon as it is saved.</source>
        <translation>Se cerrará en cuanto esté guardado.</translation>
    </message>
    <message>
        <source>An export from “%1” is still being written.</source>
        <translation>Todavía se está escribiendo una exportación de «%1».</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Mantener abierto</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>another program or window has written this file in the meantime, and saving would undo that</source>
        <translation>otro programa u otra ventana ha escrito este archivo mientras tanto, y al guardar se perdería ese cambio</translation>
    </message>
    <message>
        <source>Save “%1” anyway?</source>
        <translation>¿Guardar «%1» de todos modos?</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep what is open here</source>
        <translation>Conservar lo que está abierto aquí</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save writes it again.</source>
        <translation>«%1» ya no está en el disco. Guardar lo escribe de nuevo.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>«%1» ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>Another saved palette has this name.</source>
        <translation>Otra paleta guardada tiene este nombre.</translation>
    </message>
    <message>
        <source>A running soup</source>
        <translation>Una sopa en marcha</translation>
    </message>
    <message>
        <source>An empty world</source>
        <translation>Un mundo vacío</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>Todos los núcleos</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Empezar con</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>All tabs and windows share the memory and the threads.</source>
        <translation>Todas las pestañas y ventanas comparten la memoria y los hilos.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Duplicate Tab</source>
        <translation>Duplicar pestaña</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Cerrar pestaña</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Open worlds</source>
        <translation>Mundos abiertos</translation>
    </message>
    <message>
        <source>The next preset or library pattern takes this tab, unless you edit it.</source>
        <translation>El siguiente preajuste o patrón de la biblioteca ocupará esta pestaña, salvo que la edite.</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>Sopa %1</translation>
    </message>
    <message>
        <source>There are frames of this name already, from “%1” to “%2”. Replace that whole run?</source>
        <translation>Ya hay fotogramas con este nombre, de «%1» a «%2». ¿Reemplazar toda esa secuencia?</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Patterns or screenshots to open, each in a tab.</source>
        <translation>Patrones o capturas que abrir, cada uno en una pestaña.</translation>
    </message>
    <message>
        <source>Discard your changes to “%1”, and reload it?</source>
        <translation>¿Descartar los cambios de «%1» y recargarlo?</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>Descartar todo</translation>
    </message>
    <message>
        <source>Also unsaved: %1</source>
        <translation>También sin guardar: %1</translation>
    </message>
    <message>
        <source>“%1” was opened without %2.</source>
        <translation>«%1» se abrió sin %2.</translation>
    </message>
    <message>
        <source>the file holds more than was read from it, and saving would destroy %1</source>
        <translation>el archivo contiene más de lo que se leyó, y guardar destruiría %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 inheritance runs only on the cells engine, at range 1</source>
        <translation>la herencia %1 solo funciona en el motor cells, con alcance 1</translation>
    </message>
    <message>
        <source>%1 inheritance works only at range 1; use one that blends, such as average or tone</source>
        <translation>la herencia %1 solo funciona con alcance 1; use una que mezcle, como average o tone</translation>
    </message>
    <message>
        <source>its cells and colours have no period of up to %1 generations, so its end cross-fades into its start</source>
        <translation>sus células y colores no tienen un periodo de hasta %1 generaciones, así que el final se funde con el principio</translation>
    </message>
    <message>
        <source>MP4 needs an ffmpeg with the libx264 encoder, which this one lacks; install another, or export a GIF</source>
        <translation>MP4 necesita un ffmpeg con el codificador libx264, que este no tiene; instale otro o exporte un GIF</translation>
    </message>
    <message>
        <source>this format cannot hold the palette or the look</source>
        <translation>este formato no puede guardar la paleta ni el aspecto</translation>
    </message>
    <message>
        <source>its inheritance “%1” is not known here, so newborns will take the average</source>
        <translation>su herencia «%1» no se conoce aquí, así que las recién nacidas tomarán el promedio</translation>
    </message>
    <message>
        <source>Every cell is white.</source>
        <translation>Todas las células son blancas.</translation>
    </message>
    <message>
        <source>The mean of the parents&apos; red, green and blue. Mixtures dim in time.</source>
        <translation>La media del rojo, verde y azul de las progenitoras. Las mezclas se apagan con el tiempo.</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as bright and strong as can be.</source>
        <translation>El matiz medio de las progenitoras, lo más brillante e intenso posible.</translation>
    </message>
    <message>
        <source>The commonest colour; but three different parents give a fourth.</source>
        <translation>El color más común; pero tres progenitoras distintas dan un cuarto.</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as light and as strong as they are.</source>
        <translation>El matiz medio de las progenitoras, tan claro e intenso como ellas.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>As Tone, and then a little further along the rainbow. Grey counts as red.</source>
        <translation>Como Tono, y luego un poco más allá en el arcoíris. El gris cuenta como rojo.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>certain shapes of %1</source>
        <translation>ciertas formas de %1</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Nunca nace ninguna célula.</translation>
    </message>
    <message>
        <source>A cell is born with %1 live neighbours.</source>
        <translation>Una célula nace con %1 vecinas vivas.</translation>
    </message>
    <message>
        <source>It lives for one generation only.</source>
        <translation>Vive una sola generación.</translation>
    </message>
    <message>
        <source>It survives with %1.</source>
        <translation>Sobrevive con %1.</translation>
    </message>
    <message>
        <source>Each row follows from the three cells above it, and no cell ever dies.</source>
        <translation>Cada fila resulta de las tres células de encima, y ninguna muere.</translation>
    </message>
    <message>
        <source>Each cell counts by its weight.</source>
        <translation>Cada célula cuenta según su peso.</translation>
    </message>
    <message>
        <source>Neighbours lie up to %1 cells away.</source>
        <translation>Las vecinas están hasta a %1 células de distancia.</translation>
    </message>
    <message>
        <source>A live cell counts itself.</source>
        <translation>Una célula viva se cuenta a sí misma.</translation>
    </message>
    <message>
        <source>It has %1 neighbours.</source>
        <translation>Tiene %1 vecinas.</translation>
    </message>
    <message>
        <source>Then it fades, and its place is free again after %1 generations.</source>
        <translation>Luego se apaga, y su lugar queda libre tras %1 generaciones.</translation>
    </message>
    <message>
        <source>Next Births and Deaths</source>
        <translation>Próximos nacimientos y muertes</translation>
    </message>
    <message>
        <source>Strong Grid</source>
        <translation>Cuadrícula marcada</translation>
    </message>
    <message>
        <source>Generation Counter in Full Screen</source>
        <translation>Contador de generaciones en pantalla completa</translation>
    </message>
    <message>
        <source>For a Class</source>
        <translation>Para la clase</translation>
    </message>
    <message>
        <source>Zoom in to see them.</source>
        <translation>Acérquese para verlos.</translation>
    </message>
    <message>
        <source>A ring marks a cell that will be born, and a cross one that will die.</source>
        <translation>Un anillo marca la célula que nacerá, y una cruz la que morirá.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, about %3.</source>
        <translation>%1 × %2 píxeles, unos %3.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm.</source>
        <translation>Impresa mide %1 × %2 cm.</translation>
    </message>
    <message>
        <source>It repeats exactly, with period %1.</source>
        <translation>Se repite exactamente, con periodo %1.</translation>
    </message>
    <message>
        <source>It has no period that short, so its end will cross-fade into its start.</source>
        <translation>No tiene un periodo tan corto, así que el final se fundirá con el principio.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>Exactly one period, if there is one of up to this many generations.</source>
        <translation>Exactamente un periodo, si hay uno de hasta tantas generaciones.</translation>
    </message>
    <message>
        <source>Fill it, and cut off the edges</source>
        <translation>Llenar y recortar los bordes</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Tamaño propio</translation>
    </message>
    <message>
        <source>Swap width and height</source>
        <translation>Intercambiar ancho y alto</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Melt slowly</source>
        <translation>Derretir despacio</translation>
    </message>
    <message>
        <source>It runs under the present rule, %1.</source>
        <translation>Usa la regla actual, %1.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>With 3 neighbours, a cell is born.</source>
        <translation>Con 3 vecinas, nace una célula.</translation>
    </message>
    <message>
        <source>With 2 or 3, it lives on.</source>
        <translation>Con 2 o 3, sigue viva.</translation>
    </message>
    <message>
        <source>With fewer or more, it dies.</source>
        <translation>Con menos o más, muere.</translation>
    </message>
    <message>
        <source>A newborn takes the average of its parents&apos; colours.</source>
        <translation>La recién nacida toma el promedio de sus progenitoras.</translation>
    </message>
    <message>
        <source>Three things to try</source>
        <translation>Tres cosas que probar</translation>
    </message>
    <message>
        <source>Ask any cell why it has its colour</source>
        <translation>Preguntar a una célula por qué tiene su color</translation>
    </message>
    <message>
        <source>Browse other worlds</source>
        <translation>Explorar otros mundos</translation>
    </message>
    <message>
        <source>Show Ancestors</source>
        <translation>Mostrar antepasadas</translation>
    </message>
    <message>
        <source>The first ancestors</source>
        <translation>Las primeras antepasadas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Select some cells first, or click one with Why This Colour.</source>
        <translation>Seleccione antes unas células, o haga clic en una con «¿Por qué este color?».</translation>
    </message>
    <message>
        <source>Tracing ancestors…</source>
        <translation>Buscando antepasadas…</translation>
    </message>
    <message>
        <source>No cell lives there.</source>
        <translation>Ahí no vive ninguna célula.</translation>
    </message>
    <message>
        <source>The line goes on, but ancestry ends after %1 generations or %2 cells in all.</source>
        <translation>El linaje sigue, pero la búsqueda termina tras %1 generaciones o %2 células en total.</translation>
    </message>
    <message>
        <source>The line begins here.</source>
        <translation>Aquí empieza el linaje.</translation>
    </message>
    <message>
        <source>It will be born in generation %1. Parents: %2.</source>
        <translation>Nacerá en la generación %1. Progenitoras: %2.</translation>
    </message>
    <message>
        <source>Born in generation %1. Parents: %2.</source>
        <translation>Nació en la generación %1. Progenitoras: %2.</translation>
    </message>
    <message>
        <source>It got its colour from an edit in generation %1.</source>
        <translation>Su color viene de una edición en la generación %1.</translation>
    </message>
    <message>
        <source>It has been here since the start, in generation %1.</source>
        <translation>Está aquí desde el principio, en la generación %1.</translation>
    </message>
    <message>
        <source>It has lived for more than %1 generations.</source>
        <translation>Lleva viva más de %1 generaciones.</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Un lugar vacío</translation>
    </message>
    <message>
        <source>Why This Colour?</source>
        <translation>¿Por qué este color?</translation>
    </message>
    <message>
        <source>Point at any cell.</source>
        <translation>Señale cualquier célula.</translation>
    </message>
    <message>
        <source>Looking back through the generations…</source>
        <translation>Repasando las generaciones…</translation>
    </message>
    <message>
        <source>How far each birth turns the hue</source>
        <translation>Cuánto gira el matiz cada nacimiento</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Redondeadas</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suaves</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>How much light cells shed</source>
        <translation>Cuánta luz dan las células</translation>
    </message>
    <message>
        <source>New Palette</source>
        <translation>Nueva paleta</translation>
    </message>
    <message>
        <source>Paste Hex Colours</source>
        <translation>Pegar colores hexadecimales</translation>
    </message>
    <message>
        <source>Take from a Picture…</source>
        <translation>Tomar de una imagen…</translation>
    </message>
    <message>
        <source>Make, save, import or export a palette</source>
        <translation>Crear, guardar, importar o exportar una paleta</translation>
    </message>
    <message>
        <source>Copy some colours such as #e76f51 #2a9d8f first. The clipboard: %1</source>
        <translation>Copie antes colores como #e76f51 #2a9d8f. El portapapeles: %1</translation>
    </message>
    <message>
        <source>Drag here to move this panel.</source>
        <translation>Arrastre aquí para mover este panel.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>Preajustes…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>Unir los bordes</translation>
    </message>
    <message>
        <source>1 in %1 seconds</source>
        <translation>1 cada %1 segundos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Print, %1 at %2 dpi</source>
        <translation>Impresión, %1 a %2 ppp</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Small square</source>
        <translation>Cuadrado pequeño</translation>
    </message>
    <message>
        <source>Large square</source>
        <translation>Cuadrado grande</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>A picture of exactly these pixels, with the world fitted and centred.</source>
        <translation>Una imagen de exactamente estos píxeles, con el mundo ajustado y centrado.</translation>
    </message>
    <message>
        <source>Such as #102030 or white (black).</source>
        <translation>Como #102030 o white (black).</translation>
    </message>
    <message>
        <source>Their shape: %1 (square).</source>
        <translation>Su forma: %1 (square).</translation>
    </message>
    <message>
        <source>The light that cells shed, from 0 to 100 (0).</source>
        <translation>La luz que dan las células, de 0 a 100 (0).</translation>
    </message>
    <message>
        <source>An animation that repeats seamlessly; -g is then the longest period to look for (200).</source>
        <translation>Una animación que se repite sin saltos; -g es entonces el periodo más largo que se busca (200).</translation>
    </message>
    <message>
        <source>a colour such as #102030 or white</source>
        <translation>un color como #102030 o white</translation>
    </message>
    <message>
        <source>The commonest colour among the parents. In a tie, the first from the top left.</source>
        <translation>El color más común entre las progenitoras. Si hay empate, el primero desde arriba a la izquierda.</translation>
    </message>
    <message>
        <source>It starts at generation %1, when its colours and trails have settled.</source>
        <translation>Empieza en la generación %1, cuando sus colores y estelas se han asentado.</translation>
    </message>
    <message>
        <source>Generation %1. Ancestors: %2.</source>
        <translation>Generación %1. Antepasadas: %2.</translation>
    </message>
    <message>
        <source>more patterns follow the first, and were kept only as comments</source>
        <translation>tras el primer patrón hay más, que solo se conservan como comentarios</translation>
    </message>
    <message>
        <source>at range %1, N@ takes %2 hex digits</source>
        <translation>con alcance %1, N@ lleva %2 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>the neighbourhood NG runs only up to range %1</source>
        <translation>la vecindad NG solo funciona hasta el alcance %1</translation>
    </message>
    <message>
        <source>there is no neighbourhood N%1</source>
        <translation>no existe la vecindad N%1</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Aspa</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Almohadilla</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>Damero alineado</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Asterisk</source>
        <translation>Asterisco</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Trípode</translation>
    </message>
    <message>
        <source>Only the live cells were kept. Undo brings back the rest.</source>
        <translation>Solo se conservaron las células vivas. Deshacer recupera el resto.</translation>
    </message>
    <message>
        <source>it runs no rule with state weights or triangles</source>
        <translation>no ejecuta reglas con pesos de estado ni con triángulos</translation>
    </message>
    <message>
        <source>this zip archive holds a script and no pattern; a script in an archive is never run</source>
        <translation>este archivo zip contiene un guion y ningún patrón; un guion dentro de un zip nunca se ejecuta</translation>
    </message>
    <message>
        <source>this zip archive holds no pattern; if it is a spreadsheet, save it as CSV</source>
        <translation>este archivo zip no contiene ningún patrón; si es una hoja de cálculo, guárdela como CSV</translation>
    </message>
    <message>
        <source>the zip archive has no file “%1”</source>
        <translation>el archivo zip no contiene «%1»</translation>
    </message>
    <message>
        <source>this format cannot hold states, so only the live cells are written</source>
        <translation>este formato no admite estados, así que solo se escriben las células vivas</translation>
    </message>
    <message>
        <source>the text around its rule</source>
        <translation>el texto que rodea su regla</translation>
    </message>
    <message>
        <source>rule files that it does not use</source>
        <translation>archivos de reglas que no usa</translation>
    </message>
    <message>
        <source>it holds %1 patterns, of which “%2” was opened; for another, add / and its name to the path</source>
        <translation>contiene %1 patrones, de los que se abrió «%2»; para otro, añada / y su nombre a la ruta</translation>
    </message>
    <message>
        <source>Rule file</source>
        <translation>Archivo de regla</translation>
    </message>
    <message>
        <source>this is a zip archive inside another archive; unpack the outer one</source>
        <translation>es un archivo zip dentro de otro; descomprima el exterior</translation>
    </message>
    <message>
        <source>the zip archive cannot be read: %1</source>
        <translation>no se puede leer el archivo zip: %1</translation>
    </message>
    <message>
        <source>too large: it inflates to more than %1 MB</source>
        <translation>demasiado grande: descomprimido ocupa más de %1 MB</translation>
    </message>
    <message>
        <source>the zip archive is damaged: a file in it is not of its stated size</source>
        <translation>el archivo zip está dañado: uno de sus archivos no tiene el tamaño indicado</translation>
    </message>
    <message>
        <source>its rule has B0 and a range, and will now run as in Golly; the first Rainbow Life ran it differently</source>
        <translation>su regla tiene B0 y un alcance, y ahora se ejecutará como en Golly; el primer Rainbow Life la ejecutaba de otro modo</translation>
    </message>
    <message>
        <source>too large: a rule file holds at most %1 MB</source>
        <translation>demasiado grande: un archivo de regla ocupa como máximo %1 MB</translation>
    </message>
    <message>
        <source>unknown rule “%1”: it is not a rule such as B3/S23 or a name such as HighLife, and there is no %2 in %3</source>
        <translation>regla desconocida «%1»: no es una regla como B3/S23 ni un nombre como HighLife, y no hay ningún %2 en %3</translation>
    </message>
    <message>
        <source>it holds too many rule files</source>
        <translation>contiene demasiados archivos de reglas</translation>
    </message>
    <message>
        <source>“%1” is not a state from 1 to %2</source>
        <translation>«%1» no es un estado de 1 a %2</translation>
    </message>
    <message>
        <source>a variable needs a name and states, as in var a={1,2}</source>
        <translation>una variable necesita un nombre y estados, como en var a={1,2}</translation>
    </message>
    <message>
        <source>a table has at most %1 variables</source>
        <translation>una tabla tiene como máximo %1 variables</translation>
    </message>
    <message>
        <source>a table with %1 states has at most %2 transitions</source>
        <translation>una tabla de %1 estados tiene como máximo %2 transiciones</translation>
    </message>
    <message>
        <source>a transition needs %1 entries</source>
        <translation>una transición necesita %1 entradas</translation>
    </message>
    <message>
        <source>%1 must stand here, with a number from %2 to %3</source>
        <translation>aquí debe ir %1, con un número de %2 a %3</translation>
    </message>
    <message>
        <source>a tree has 4 or 8 neighbours</source>
        <translation>un árbol tiene 4 u 8 vecinas</translation>
    </message>
    <message>
        <source>a node is a level from 1 to %1, and %2 numbers</source>
        <translation>un nodo es un nivel de 1 a %1 y %2 números</translation>
    </message>
    <message>
        <source>node %1 is not one level lower</source>
        <translation>el nodo %1 no está un nivel por debajo</translation>
    </message>
    <message>
        <source>the tree must have %1 nodes, and end with one of level %2</source>
        <translation>el árbol debe tener %1 nodos y acabar en uno de nivel %2</translation>
    </message>
    <message>
        <source>electron head</source>
        <translation>cabeza de electrón</translation>
    </message>
    <message>
        <source>electron tail</source>
        <translation>cola de electrón</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>cable</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>hormiga</translation>
    </message>
    <message>
        <source>ant on the trail</source>
        <translation>hormiga en el rastro</translation>
    </message>
    <message>
        <source>under construction</source>
        <translation>en construcción</translation>
    </message>
    <message>
        <source>ordinary line</source>
        <translation>línea ordinaria</translation>
    </message>
    <message>
        <source>ordinary line, excited</source>
        <translation>línea ordinaria, excitada</translation>
    </message>
    <message>
        <source>special line</source>
        <translation>línea especial</translation>
    </message>
    <message>
        <source>special line, excited</source>
        <translation>línea especial, excitada</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>empalme</translation>
    </message>
    <message>
        <source>junction, excited</source>
        <translation>empalme, excitado</translation>
    </message>
    <message>
        <source>crossing, excited</source>
        <translation>cruce, excitado</translation>
    </message>
    <message>
        <source>alternating rules must be of one Life-like family, with the same neighbours and states</source>
        <translation>las reglas alternantes deben ser de una misma familia de tipo Life, con las mismas vecinas y estados</translation>
    </message>
    <message>
        <source>alternating rules cannot have B0</source>
        <translation>las reglas alternantes no pueden tener B0</translation>
    </message>
    <message>
        <source>live</source>
        <translation>viva</translation>
    </message>
    <message>
        <source>once live</source>
        <translation>estuvo viva</translation>
    </message>
    <message>
        <source>marked, live</source>
        <translation>marcada, viva</translation>
    </message>
    <message>
        <source>marked, dead</source>
        <translation>marcada, muerta</translation>
    </message>
    <message>
        <source>live from the start</source>
        <translation>viva desde el inicio</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>límite</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>alternante</translation>
    </message>
    <message>
        <source>kills, and counts as live</source>
        <translation>mata y cuenta como viva</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>mata</translation>
    </message>
    <message>
        <source>counts as live</source>
        <translation>cuenta como viva</translation>
    </message>
    <message>
        <source>inert</source>
        <translation>inerte</translation>
    </message>
    <message>
        <source>gives birth, and counts as live</source>
        <translation>hace nacer y cuenta como viva</translation>
    </message>
    <message>
        <source>gives birth</source>
        <translation>hace nacer</translation>
    </message>
    <message>
        <source>gives birth and kills</source>
        <translation>hace nacer y mata</translation>
    </message>
    <message>
        <source>counts as live beside live cells</source>
        <translation>cuenta como viva junto a células vivas</translation>
    </message>
    <message>
        <source>kills, and counts as live beside live cells</source>
        <translation>mata y cuenta como viva junto a células vivas</translation>
    </message>
    <message>
        <source>counts as live for births</source>
        <translation>cuenta como viva para nacer</translation>
    </message>
    <message>
        <source>counts as live for survival</source>
        <translation>cuenta como viva para sobrevivir</translation>
    </message>
    <message>
        <source>%1 follows only a rule with two states and range 1, and with B0 only if it has S8</source>
        <translation>%1 solo sigue a una regla de dos estados y alcance 1, y con B0 solo si tiene S8</translation>
    </message>
    <message>
        <source>state weights are one hex digit for each of the %1 states</source>
        <translation>los pesos de estado son un dígito hexadecimal por cada uno de los %1 estados</translation>
    </message>
    <message>
        <source>From even generations: %1 From odd ones: %2</source>
        <translation>Desde las generaciones pares: %1 Desde las impares: %2</translation>
    </message>
    <message>
        <source>A rule with %1 states and %2 neighbours.</source>
        <translation>Una regla con %1 estados y %2 vecinas.</translation>
    </message>
    <message>
        <source>More states show where cells have lived, and mark some of them.</source>
        <translation>Otros estados muestran dónde han vivido células y marcan algunas.</translation>
    </message>
    <message>
        <source>More states feed or kill the cells beside them.</source>
        <translation>Otros estados alimentan o matan a las células contiguas.</translation>
    </message>
    <message>
        <source>The state to draw</source>
        <translation>El estado que se dibuja</translation>
    </message>
    <message>
        <source>Draw the Next State</source>
        <translation>Dibujar el estado siguiente</translation>
    </message>
    <message>
        <source>Draw the Previous State</source>
        <translation>Dibujar el estado anterior</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>moribunda</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>This zip archive holds several patterns.</source>
        <translation>Este archivo zip contiene varios patrones.</translation>
    </message>
    <message>
        <source>The clipboard held a rule and no cells, so this world has that rule.</source>
        <translation>El portapapeles contenía una regla y ninguna célula, así que este mundo tiene esa regla.</translation>
    </message>
    <message>
        <source>State colours</source>
        <translation>Colores de estado</translation>
    </message>
    <message>
        <source>Inherited colours</source>
        <translation>Colores heredados</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Iconos</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Generations a step, such as 30, 35328 or 1e6</source>
        <translation>Generaciones por paso, como 30, 35328 o 1e6</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Add or Move Labels</source>
        <translation>Añadir o mover etiquetas</translation>
    </message>
    <message>
        <source>Click to add a label. Drag one to move it, or click it to change it. Esc ends.</source>
        <translation>Haga clic para añadir una etiqueta. Arrástrela para moverla o haga clic en ella para cambiarla. Esc termina.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>A label cannot lie this far out.</source>
        <translation>Una etiqueta no puede estar tan lejos.</translation>
    </message>
    <message>
        <source>Text; with none, the label is removed</source>
        <translation>Texto; si queda vacío, se quita la etiqueta</translation>
    </message>
    <message>
        <source>Follow the Viewer Script</source>
        <translation>Seguir el guion del visor</translation>
    </message>
    <message>
        <source>Look here first for rule files; repeatable.</source>
        <translation>Buscar primero aquí los archivos de reglas; repetible.</translation>
    </message>
    <message>
        <source>there is no folder “%1”</source>
        <translation>no existe la carpeta «%1»</translation>
    </message>
    <message>
        <source>the convolution engine runs no markings, so only the live cells were kept</source>
        <translation>el motor convolution no ejecuta marcas, así que solo se conservaron las células vivas</translation>
    </message>
    <message>
        <source>Advance Selection</source>
        <translation>Avanzar la selección</translation>
    </message>
    <message>
        <source>Advance Outside</source>
        <translation>Avanzar el exterior</translation>
    </message>
    <message>
        <source>the area is too large: the limit is %1 cells</source>
        <translation>el área es demasiado grande: el límite es de %1 células</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Fijar la generación</translation>
    </message>
    <message>
        <source>under this rule, an even generation must stay even, and an odd one odd</source>
        <translation>con esta regla, una generación par debe seguir siendo par, y una impar, impar</translation>
    </message>
    <message>
        <source>Make This the Start</source>
        <translation>Hacer de esto el inicio</translation>
    </message>
    <message>
        <source>Reset now comes back to this world.</source>
        <translation>Reiniciar vuelve ahora a este mundo.</translation>
    </message>
    <message>
        <source>this format cannot hold the bookmarks</source>
        <translation>este formato no admite los marcadores</translation>
    </message>
    <message>
        <source>From the Life Lexicon, by Stephen A. Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).</source>
        <translation>Del Life Lexicon, de Stephen A. Silver, actualizado por Dave Greene y David Bell (CC BY-SA 3.0).</translation>
    </message>
    <message>
        <source>The cells are triangles.</source>
        <translation>Las células son triángulos.</translation>
    </message>
    <message>
        <source>This piece does not repeat, so it cannot go further back.</source>
        <translation>Esta pieza no se repite, así que no puede retroceder más.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Only a still life, an oscillator or a spaceship has an apgcode.</source>
        <translation>Solo las vidas estáticas, los osciladores y las naves tienen apgcode.</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>Copiar como</translation>
    </message>
    <message>
        <source>Plain RLE, for a Forum</source>
        <translation>RLE simple, para un foro</translation>
    </message>
    <message>
        <source>Tile with the Clipboard</source>
        <translation>Mosaico con el portapapeles</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1</source>
        <translation>No se puede pegar el portapapeles: %1</translation>
    </message>
    <message>
        <source>The clipboard held another version of this world&apos;s rule, which it now has.</source>
        <translation>El portapapeles contenía otra versión de la regla de este mundo, que ahora la usa.</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Sin fantasma</translation>
    </message>
    <message>
        <source>Next Paste Mode</source>
        <translation>Siguiente modo de pegado</translation>
    </message>
    <message>
        <source>Ghost: Look Twice as Far</source>
        <translation>Fantasma: mirar el doble de lejos</translation>
    </message>
    <message>
        <source>Ghost: Look Half as Far</source>
        <translation>Fantasma: mirar la mitad de lejos</translation>
    </message>
    <message>
        <source>Advance Selection or Paste</source>
        <translation>Avanzar la selección o lo pegado</translation>
    </message>
    <message>
        <source>Step the Paste Back</source>
        <translation>Retroceder lo pegado</translation>
    </message>
    <message>
        <source>Selected: %1 × %2, population %3</source>
        <translation>Selección: %1 × %2, población %3</translation>
    </message>
    <message>
        <source>This pattern has no comments.</source>
        <translation>Este patrón no tiene comentarios.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Guardar la selección…</translation>
    </message>
    <message>
        <source>Open Selection in a Tab</source>
        <translation>Abrir la selección en una pestaña</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <source>Next Pattern</source>
        <translation>Patrón siguiente</translation>
    </message>
    <message>
        <source>Previous Pattern</source>
        <translation>Patrón anterior</translation>
    </message>
    <message>
        <source>Add Selection to My Library…</source>
        <translation>Añadir la selección a mi biblioteca…</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
    <message>
        <source>Search the Library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Search names, authors, comments, rules and apgcodes</source>
        <translation>Buscar en nombres, autores, comentarios, reglas y apgcodes</translation>
    </message>
    <message>
        <source>Choose a pattern in the library first.</source>
        <translation>Elija antes un patrón en la biblioteca.</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Mi biblioteca</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Póngale un nombre.</translation>
    </message>
    <message>
        <source>Your library already has a pattern of that name.</source>
        <translation>Su biblioteca ya tiene un patrón con ese nombre.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Rotate or Flip</source>
        <translation>Girar o voltear</translation>
    </message>
    <message>
        <source>Fill or Clear</source>
        <translation>Rellenar o borrar</translation>
    </message>
    <message>
        <source>Advance a Part</source>
        <translation>Avanzar una parte</translation>
    </message>
    <message>
        <source>Save or Open the Selection</source>
        <translation>Guardar o abrir la selección</translation>
    </message>
    <message>
        <source>Set the Generation&apos;s Number…</source>
        <translation>Fijar el número de generación…</translation>
    </message>
    <message>
        <source>The cells stay as they are, and the timeline starts again from this number</source>
        <translation>Las células quedan como están y la línea de tiempo empieza de nuevo en este número</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Add a Bookmark…</source>
        <translation>Añadir un marcador…</translation>
    </message>
    <message>
        <source>A name for this place and generation</source>
        <translation>Un nombre para este lugar y esta generación</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>This is the place. Its generation, %1, lies before the timeline&apos;s start.</source>
        <translation>Este es el lugar. Su generación, %1, es anterior al inicio de la línea de tiempo.</translation>
    </message>
    <message>
        <source>The viewer script no longer loops, so that your edit stays.</source>
        <translation>El guion del visor ya no se repite, para que su cambio se conserve.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here; expected: %2</source>
        <translation>«%1» no puede ir aquí; se esperaba: %2</translation>
    </message>
    <message>
        <source>“%1” is neither a variable nor a state below %2</source>
        <translation>«%1» no es una variable ni un estado menor que %2</translation>
    </message>
    <message>
        <source>a table must begin with n_states, neighborhood and symmetries</source>
        <translation>una tabla debe empezar con n_states, neighborhood y symmetries</translation>
    </message>
    <message>
        <source>A gun of period %1. Each period it emits %2.</source>
        <translation>Un cañón de periodo %1. En cada periodo emite %2.</translation>
    </message>
    <message>
        <source>A rake of period %1 that moves at %2. Each period it emits %3.</source>
        <translation>Un rastrillo de periodo %1 que se mueve a %2. En cada periodo emite %3.</translation>
    </message>
    <message>
        <source>A puffer of period %1 that moves at %2. Each period it leaves %3.</source>
        <translation>Una locomotora de periodo %1 que se mueve a %2. En cada periodo deja %3.</translation>
    </message>
    <message>
        <source>the search&apos;s “%1” is missing or damaged</source>
        <translation>«%1» falta en la búsqueda o está dañado</translation>
    </message>
    <message>
        <source>this is not a saved search, or it is cut short</source>
        <translation>no es una búsqueda guardada, o está incompleta</translation>
    </message>
    <message>
        <source>this search was saved by a later version of Rainbow Life</source>
        <translation>esta búsqueda se guardó con una versión posterior de Rainbow Life</translation>
    </message>
    <message>
        <source>a search needs a rule with two states and range 1, which %1 is not</source>
        <translation>una búsqueda necesita una regla de dos estados y alcance 1, y %1 no lo es</translation>
    </message>
    <message>
        <source>Soup search</source>
        <translation>Búsqueda en sopas</translation>
    </message>
    <message>
        <source>an inheritance needs a name of its own, in small letters, digits, - and _</source>
        <translation>una herencia necesita un nombre propio, con minúsculas, cifras, - y _</translation>
    </message>
    <message>
        <source>a soup with four-fold, eight-fold or diagonal symmetry must be square</source>
        <translation>una sopa con simetría cuádruple, óctuple o diagonal debe ser cuadrada</translation>
    </message>
    <message>
        <source>there are too many cells for a cell array</source>
        <translation>hay demasiadas células para una lista de células</translation>
    </message>
    <message>
        <source>argument %1 must be %2</source>
        <translation>el argumento %1 debe ser %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de: %1</translation>
    </message>
    <message>
        <source>an array of whole numbers</source>
        <translation>una lista de números enteros</translation>
    </message>
    <message>
        <source>{} or {x, y, width, height}</source>
        <translation>{} o {x, y, ancho, alto}</translation>
    </message>
    <message>
        <source>a cell array with states from 0 to 255</source>
        <translation>una lista de células con estados de 0 a 255</translation>
    </message>
    <message>
        <source>a table of settings</source>
        <translation>una tabla de ajustes</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>%1,%2 is outside the grid</source>
        <translation>%1,%2 está fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>the inheritance holds too much data</source>
        <translation>la herencia contiene demasiados datos</translation>
    </message>
    <message>
        <source>the inheritance has failed: %1</source>
        <translation>la herencia ha fallado: %1</translation>
    </message>
    <message>
        <source>it must return a colour, from 0 to 0xffffff</source>
        <translation>debe devolver un color, de 0 a 0xffffff</translation>
    </message>
    <message>
        <source>Written in Lua. It lasts until Rainbow Life is closed.</source>
        <translation>Escrita en Lua. Dura hasta que se cierre Rainbow Life.</translation>
    </message>
    <message>
        <source>the script needs more than its share of the memory limit, %1 MB</source>
        <translation>el script necesita más que su parte del límite de memoria, %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a whole number up to 2^62</source>
        <translation>«%1» no es un número entero de hasta 2^62</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>una paleta tiene de 1 a %1 colores</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>no hay nada seleccionado</translation>
    </message>
    <message>
        <source>no more layers can be added</source>
        <translation>no se pueden añadir más capas</translation>
    </message>
    <message>
        <source>there is only one layer</source>
        <translation>solo hay una capa</translation>
    </message>
    <message>
        <source>there is no option “%1”</source>
        <translation>no existe la opción «%1»</translation>
    </message>
    <message>
        <source>Rainbow Life does not have this function</source>
        <translation>Rainbow Life no tiene esta función</translation>
    </message>
    <message>
        <source>Large object, %1×%2, of %3 cells</source>
        <translation>Objeto grande, %1×%2, de %3 células</translation>
    </message>
    <message>
        <source>What Lives Here?</source>
        <translation>¿Qué vive aquí?</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Lua, such as %1</source>
        <translation>Lua, por ejemplo %1</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translation>Ejecutar script…</translation>
    </message>
    <message>
        <source>Recent Scripts</source>
        <translation>Scripts recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>My Scripts</source>
        <translation>Mis scripts</translation>
    </message>
    <message>
        <source>Golly&apos;s Scripts</source>
        <translation>Scripts de Golly</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Todavía no hay</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Detener (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>Ejecutando %1…</translation>
    </message>
    <message>
        <source>The script “%1” is about to replace a file.</source>
        <translation>El script «%1» va a reemplazar un archivo.</translation>
    </message>
    <message>
        <source>A script is running already. Esc stops it.</source>
        <translation>Ya se está ejecutando un script. Esc lo detiene.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>El script se ha detenido.</translation>
    </message>
    <message>
        <source>The script has stopped with an error.</source>
        <translation>El script se ha detenido con un error.</translation>
    </message>
    <message>
        <source>the script was stopped, since its world was changed meanwhile</source>
        <translation>el script se ha detenido porque su mundo cambió entretanto</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Rastrillo</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Nave espacial</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareza</translation>
    </message>
    <message>
        <source>First soup</source>
        <translation>Primera sopa</translation>
    </message>
    <message>
        <source>1 in %1 soups</source>
        <translation>1 de cada %1 sopas</translation>
    </message>
    <message>
        <source>%1 a soup</source>
        <translation>%1 por sopa</translation>
    </message>
    <message>
        <source>Open the soup that made it</source>
        <translation>Abrir la sopa que lo produjo</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Búsqueda en sopas</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Notable soups</source>
        <translation>Sopas destacadas</translation>
    </message>
    <message>
        <source>Open Search…</source>
        <translation>Abrir búsqueda…</translation>
    </message>
    <message>
        <source>Open Search</source>
        <translation>Abrir búsqueda</translation>
    </message>
    <message>
        <source>Save Search…</source>
        <translation>Guardar búsqueda…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>Guardar búsqueda</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Earlier Searches</source>
        <translation>Búsquedas anteriores</translation>
    </message>
    <message>
        <source>Open, save or export</source>
        <translation>Abrir, guardar o exportar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Runs random 16×16 soups under the current rule, and counts what they leave.</source>
        <translation>Ejecuta sopas aleatorias de 16×16 con la regla actual y cuenta lo que dejan.</translation>
    </message>
    <message>
        <source>Soups: %1</source>
        <translation>Sopas: %1</translation>
    </message>
    <message>
        <source>Unsettled: %1</source>
        <translation>Sin estabilizar: %1</translation>
    </message>
    <message>
        <source>New Search</source>
        <translation>Nueva búsqueda</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>Longeva</translation>
    </message>
    <message>
        <source>About %1 generations</source>
        <translation>Unas %1 generaciones</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>%1 cells once settled</source>
        <translation>%1 células al estabilizarse</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Sin estabilizar</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Sopa</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Go On without Colour</source>
        <translation>Seguir sin color</translation>
    </message>
    <message>
        <source>Keep the colours</source>
        <translation>Conservar los colores</translation>
    </message>
    <message>
        <source>Colour makes this run over a thousand times slower.</source>
        <translation>El color hace esta ejecución más de mil veces más lenta.</translation>
    </message>
    <message>
        <source>Colour makes this run about %1 times slower.</source>
        <translation>El color hace esta ejecución unas %1 veces más lenta.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Two mirrors</source>
        <translation>Dos espejos</translation>
    </message>
    <message>
        <source>Two diagonals</source>
        <translation>Dos diagonales</translation>
    </message>
    <message>
        <source>too many files are given</source>
        <translation>se han indicado demasiados archivos</translation>
    </message>
    <message>
        <source>Run many random soups, and count the objects that they leave.</source>
        <translation>Ejecutar muchas sopas aleatorias y contar los objetos que dejan.</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one that was written for Golly.</source>
        <translation>Ejecutar un script de Lua, por ejemplo uno escrito para Golly.</translation>
    </message>
    <message>
        <source>The answer to the script&apos;s next question; repeatable.</source>
        <translation>La respuesta a la siguiente pregunta del script; se puede repetir.</translation>
    </message>
    <message>
        <source>give a script to run</source>
        <translation>indique un script que ejecutar</translation>
    </message>
    <message>
        <source>Rule: %1
Symmetry: %2
Root: %3
Soups: %4
Unsettled: %5</source>
        <translation>Regla: %1
Simetría: %2
Raíz: %3
Sopas: %4
Sin estabilizar: %5</translation>
    </message>
    <message>
        <source>First unsettled: %1</source>
        <translation>Primera sin estabilizar: %1</translation>
    </message>
    <message>
        <source>Longest-lived: %1, about %2 generations</source>
        <translation>La más longeva: %1, unas %2 generaciones</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (Life).</source>
        <translation>Cualquiera de dos estados y alcance 1 (Life).</translation>
    </message>
    <message>
        <source>How many (10000).</source>
        <translation>Cuántas (10000).</translation>
    </message>
    <message>
        <source>The text from which the soups are made (rainbow).</source>
        <translation>El texto a partir del cual se crean las sopas (rainbow).</translation>
    </message>
    <message>
        <source>search takes no file</source>
        <translation>search no admite ningún archivo</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>too many inheritances have been defined</source>
        <translation>se han definido demasiadas herencias</translation>
    </message>
    <message>
        <source>%1: this is compiled Lua, and only a script&apos;s text can be run</source>
        <translation>%1: esto es Lua compilado, y solo se puede ejecutar el texto de un script</translation>
    </message>
    <message>
        <source>“%1” is not a frame that Rainbow Life has marked as its own</source>
        <translation>«%1» no es un fotograma que Rainbow Life haya marcado como suyo</translation>
    </message>
    <message>
        <source>of its timeline, only the start and the last edit fit in the picture</source>
        <translation>de su línea de tiempo, solo el inicio y el último cambio caben en la imagen</translation>
    </message>
    <message>
        <source>its timeline does not fit in the picture, which holds only the present generation</source>
        <translation>su línea de tiempo no cabe en la imagen, que solo guarda la generación actual</translation>
    </message>
    <message>
        <source>this format cannot hold the start and the later edits</source>
        <translation>este formato no puede guardar el inicio ni los cambios posteriores</translation>
    </message>
    <message>
        <source>this world&apos;s rule lacks some of the pattern&apos;s states, which were left out</source>
        <translation>la regla de este mundo carece de algunos estados del patrón, que se han omitido</translation>
    </message>
    <message>
        <source>its timeline was left out, so it starts here: %1</source>
        <translation>se ha omitido su línea de tiempo, así que empieza aquí: %1</translation>
    </message>
    <message>
        <source>another program has changed the world since</source>
        <translation>otro programa ha cambiado el mundo desde entonces</translation>
    </message>
    <message>
        <source>its start and earlier edits</source>
        <translation>su inicio y sus cambios anteriores</translation>
    </message>
    <message>
        <source>too large: a palette holds at most %1 MB</source>
        <translation>demasiado grande: una paleta ocupa como máximo %1 MB</translation>
    </message>
    <message>
        <source>its marks were dropped, since it runs under %1</source>
        <translation>se han descartado sus marcas, porque se ejecuta con %1</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañada</translation>
    </message>
    <message>
        <source>its viewer script pastes cells at a later generation, which Rainbow Life does not do</source>
        <translation>su guion del visor pega células en una generación posterior, cosa que Rainbow Life no hace</translation>
    </message>
    <message>
        <source>its viewer script changes cells with %1, which Rainbow Life does not do</source>
        <translation>su guion del visor cambia células con %1, cosa que Rainbow Life no hace</translation>
    </message>
    <message>
        <source>“%1” is neither RLE nor the name of any</source>
        <translation>«%1» no es RLE ni el nombre de ninguno</translation>
    </message>
    <message>
        <source>its pastes are run for too long: the limit is %1 generations</source>
        <translation>lo pegado se hace avanzar demasiado: el límite es de %1 generaciones</translation>
    </message>
    <message>
        <source>too many pastes: the limit is %1</source>
        <translation>demasiados pegados: el límite es %1</translation>
    </message>
    <message>
        <source>its viewer script cannot paste “%1”: %2</source>
        <translation>su guion del visor no puede pegar «%1»: %2</translation>
    </message>
    <message>
        <source>its viewer script pastes cells outside the grid, which were left out</source>
        <translation>su guion del visor pega células fuera de la cuadrícula, que se han omitido</translation>
    </message>
    <message>
        <source>the pastes that its viewer script repeats</source>
        <translation>los pegados que repite su guion del visor</translation>
    </message>
    <message>
        <source>it was opened as it was saved, without the pastes of its viewer script</source>
        <translation>se ha abierto tal como se guardó, sin los pegados de su guion del visor</translation>
    </message>
    <message>
        <source>the cells of its viewer script were left out: %1</source>
        <translation>se han omitido las células de su guion del visor: %1</translation>
    </message>
    <message>
        <source>a paste fills too large an area: the limit is %1 cells</source>
        <translation>un pegado llena un área demasiado grande: el límite es de %1 células</translation>
    </message>
    <message>
        <source>only the first %1 words of its viewer script are followed</source>
        <translation>solo se siguen las primeras %1 palabras de su guion del visor</translation>
    </message>
    <message>
        <source>only its first %1 labels are shown</source>
        <translation>solo se muestran sus primeras %1 etiquetas</translation>
    </message>
    <message>
        <source>only the first %1 characters of a label are shown</source>
        <translation>solo se muestran los primeros %1 caracteres de una etiqueta</translation>
    </message>
    <message>
        <source>“Nb” was taken as the checkerboard NB, as in Golly; CAViewer means ND by it</source>
        <translation>«Nb» se ha tomado como el damero NB, igual que en Golly; para CAViewer significa ND</translation>
    </message>
    <message>
        <source>programs disagree about the name “%1”; here it is %2, as in LifeViewer</source>
        <translation>los programas discrepan sobre el nombre «%1»; aquí es %2, como en LifeViewer</translation>
    </message>
    <message>
        <source>Go to the Last Edit</source>
        <translation>Ir al último cambio</translation>
    </message>
    <message>
        <source>This tab could not be brought back: %1</source>
        <translation>No se ha podido recuperar esta pestaña: %1</translation>
    </message>
    <message>
        <source>its name, comments and look</source>
        <translation>su nombre, sus comentarios y su aspecto</translation>
    </message>
    <message>
        <source>this folder cannot be written</source>
        <translation>no se puede escribir en esta carpeta</translation>
    </message>
    <message>
        <source>Its file is no longer on disk.</source>
        <translation>Su archivo ya no está en el disco.</translation>
    </message>
    <message>
        <source>Its file has changed on disk.</source>
        <translation>Su archivo ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>It has run to generation %1. Saving keeps its start as well.</source>
        <translation>Ha avanzado hasta la generación %1. Al guardar se conserva también su inicio.</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
    <message>
        <source>the file holds generation %1, which this tab no longer goes back to</source>
        <translation>el archivo guarda la generación %1, a la que esta pestaña ya no puede volver</translation>
    </message>
    <message>
        <source>Save the Start</source>
        <translation>Guardar el inicio</translation>
    </message>
    <message>
        <source>Save Generation %1</source>
        <translation>Guardar la generación %1</translation>
    </message>
    <message>
        <source>“%1” holds generation %2, and this tab is at generation %3. Which should the file show?</source>
        <translation>«%1» guarda la generación %2 y esta pestaña está en la generación %3. ¿Cuál debe mostrar el archivo?</translation>
    </message>
    <message>
        <source>It keeps your start and your edits either way. Save will not ask again for this tab.</source>
        <translation>En ambos casos conserva su inicio y sus cambios. No se volverá a preguntar para esta pestaña.</translation>
    </message>
    <message>
        <source>generation %1 would take the place of generation %2</source>
        <translation>la generación %1 ocuparía el lugar de la generación %2</translation>
    </message>
    <message>
        <source>The rest is too long to show here. It is kept, and is saved with the world.</source>
        <translation>El resto es demasiado largo para mostrarlo aquí. Se conserva y se guarda con el mundo.</translation>
    </message>
    <message>
        <source>Press Enter to use this rule.</source>
        <translation>Pulse Intro para usar esta regla.</translation>
    </message>
    <message>
        <source>Use That Rule</source>
        <translation>Usar esa regla</translation>
    </message>
    <message>
        <source>This world has its own copy of %1, and not the built-in rule.</source>
        <translation>Este mundo tiene su propia copia de %1, no la regla incorporada.</translation>
    </message>
    <message>
        <source>The rule in %1 differs from the copy that this world runs.</source>
        <translation>La regla de %1 difiere de la copia que usa este mundo.</translation>
    </message>
    <message>
        <source>Your tabs could not be kept for the next start.</source>
        <translation>No se han podido conservar sus pestañas para el próximo inicio.</translation>
    </message>
    <message>
        <source>Review Unsaved Work…</source>
        <translation>Revisar el trabajo sin guardar…</translation>
    </message>
    <message>
        <source>The tabs from last time</source>
        <translation>Las pestañas de la última vez</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>Reabrir la pestaña cerrada</translation>
    </message>
    <message>
        <source>A world holds at most %1 labels.</source>
        <translation>Un mundo admite como máximo %1 etiquetas.</translation>
    </message>
    <message>
        <source>It will not be replaced. Choose another name or folder.</source>
        <translation>No se reemplazará. Elija otro nombre u otra carpeta.</translation>
    </message>
    <message>
        <source>the built-in one</source>
        <translation>la incorporada</translation>
    </message>
    <message>
        <source>it runs its own copy of the rule %1, and not %2; for that, give --rule %3</source>
        <translation>usa su propia copia de la regla %1, y no %2; para esa, indique --rule %3</translation>
    </message>
    <message>
        <source>it was read without %1</source>
        <translation>se ha leído sin %1</translation>
    </message>
    <message>
        <source>it holds its start and edits, and the command line writes only the present</source>
        <translation>guarda su inicio y sus cambios, y la línea de órdenes solo escribe el presente</translation>
    </message>
    <message>
        <source>%1; give --force to write over it</source>
        <translation>%1; indique --force para sobrescribirlo</translation>
    </message>
    <message>
        <source>this file is an input, and the output would not hold it whole</source>
        <translation>este archivo es una entrada, y la salida no lo guardaría entero</translation>
    </message>
    <message>
        <source>Write over an input that the output would not hold whole, or over frames that are not ours.</source>
        <translation>Sobrescribe una entrada que la salida no guardaría entera, o fotogramas ajenos.</translation>
    </message>
    <message>
        <source>a cell list holds no rule, so it was opened under %1</source>
        <translation>una lista de células no guarda ninguna regla, así que se ha abierto con %1</translation>
    </message>
    <message>
        <source>some of its text is not UTF-8, and those letters could not be read</source>
        <translation>parte de su texto no es UTF-8, y esas letras no se han podido leer</translation>
    </message>
    <message>
        <source>letters that are not UTF-8</source>
        <translation>las letras que no son UTF-8</translation>
    </message>
    <message>
        <source>This takes the place of your edit at generation %1. Undo brings that back.</source>
        <translation>Esto ocupa el lugar de su cambio de la generación %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Press Enter to use this rule, which lacks some of the present states.</source>
        <translation>Pulse Intro para usar esta regla, que carece de algunos de los estados actuales.</translation>
    </message>
    <message>
        <source>%1. This world keeps its old rule.</source>
        <translation>%1. Este mundo conserva su regla anterior.</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>Sembrar</translation>
    </message>
    <message>
        <source>This run leaves your edit at generation %1 behind. Run &gt; Timeline &gt; Go to the Last Edit brings it back.</source>
        <translation>Esta ejecución deja atrás su cambio de la generación %1. Ejecutar &gt; Línea de tiempo &gt; Ir al último cambio lo recupera.</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>Cerrar esta vista</translation>
    </message>
    <message>
        <source>The tab that this view shows</source>
        <translation>La pestaña que muestra esta vista</translation>
    </message>
    <message>
        <source>Draw in All the Palette&apos;s Colours</source>
        <translation>Dibujar con todos los colores de la paleta</translation>
    </message>
    <message>
        <source>Draw in Another Colour…</source>
        <translation>Dibujar con otro color…</translation>
    </message>
    <message>
        <source>Draw in the Next Colour</source>
        <translation>Dibujar con el color siguiente</translation>
    </message>
    <message>
        <source>Draw in %1</source>
        <translation>Dibujar con %1</translation>
    </message>
    <message>
        <source>Pick a Colour from a Cell</source>
        <translation>Tomar el color de una célula</translation>
    </message>
    <message>
        <source>A command, rule, preset, pattern, script or page of the manual</source>
        <translation>Una orden, regla, preajuste, patrón, script o página del manual</translation>
    </message>
    <message>
        <source>Find Anything</source>
        <translation>Buscar de todo</translation>
    </message>
    <message>
        <source>This cannot be done just now.</source>
        <translation>Ahora mismo no se puede hacer.</translation>
    </message>
    <message>
        <source>Enter opens it, and Shift+Enter stamps it into this world.</source>
        <translation>Intro lo abre, y Mayús+Intro lo estampa en este mundo.</translation>
    </message>
    <message>
        <source>The arrows choose, Enter does it, and Esc closes.</source>
        <translation>Las flechas eligen, Intro lo ejecuta y Esc cierra.</translation>
    </message>
    <message>
        <source>Choose a Key</source>
        <translation>Elegir una tecla</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Pulse la tecla para «%1».</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Esc la deja como está.</translation>
    </message>
    <message>
        <source>Rainbow Life&apos;s keys</source>
        <translation>Teclas de Rainbow Life</translation>
    </message>
    <message>
        <source>Golly&apos;s keys</source>
        <translation>Teclas de Golly</translation>
    </message>
    <message>
        <source>Change the Key…</source>
        <translation>Cambiar la tecla…</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Usual Key</source>
        <translation>Tecla habitual</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Buscar una orden o una tecla</translation>
    </message>
    <message>
        <source>The keys to start from</source>
        <translation>Las teclas de partida</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”.</source>
        <translation>%1 es la tecla de «%2».</translation>
    </message>
    <message>
        <source>Use it for “%1” instead?</source>
        <translation>¿Usarla en su lugar para «%1»?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>This file also holds an edit at generation %1. Run &gt; Timeline &gt; Go to the Last Edit shows it.</source>
        <translation>Este archivo también contiene un cambio en la generación %1. Ejecutar &gt; Línea de tiempo &gt; Ir al último cambio lo muestra.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>How the piece meets what is under it</source>
        <translation>Cómo se combina la pieza con lo que hay debajo</translation>
    </message>
    <message>
        <source>Generations after the piece lands</source>
        <translation>Generaciones después de soltar la pieza</translation>
    </message>
    <message>
        <source>Similar rules</source>
        <translation>Reglas parecidas</translation>
    </message>
    <message>
        <source>Use my pattern</source>
        <translation>Usar mi patrón</translation>
    </message>
    <message>
        <source>As large as the cells need</source>
        <translation>Lo que ocupen las células</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1, so it may not work here. A double click in the library opens it under its own.</source>
        <translation>Este patrón se hizo para la regla %1, y puede que aquí no funcione. Un doble clic en la biblioteca lo abre con la suya.</translation>
    </message>
    <message>
        <source>Fit the Selection</source>
        <translation>Ajustar a la selección</translation>
    </message>
    <message>
        <source>Edit the palette</source>
        <translation>Editar la paleta</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Double-click to change one.</source>
        <translation>Doble clic para cambiar uno.</translation>
    </message>
    <message>
        <source>Marks and Trails</source>
        <translation>Marcas y rastros</translation>
    </message>
    <message>
        <source>None (the Plain Rule)</source>
        <translation>Ninguno (la regla simple)</translation>
    </message>
    <message>
        <source>Trails and Marked Cells (History)</source>
        <translation>Rastros y células marcadas (History)</translation>
    </message>
    <message>
        <source>Trails and Many Kinds of Mark (Super)</source>
        <translation>Rastros y muchas clases de marca (Super)</translation>
    </message>
    <message>
        <source>Walls, Sources and Probes (Investigator)</source>
        <translation>Muros, fuentes y sondas (Investigator)</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>How the rule is edited</source>
        <translation>Cómo se edita la regla</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>Shapes of</source>
        <translation>Formas de</translation>
    </message>
    <message>
        <source>Choose a count…</source>
        <translation>Elija un número…</translation>
    </message>
    <message>
        <source>1 neighbour</source>
        <translation>1 vecina</translation>
    </message>
    <message>
        <source>%1 neighbours</source>
        <translation>%1 vecinas</translation>
    </message>
    <message>
        <source>Edit the Weights…</source>
        <translation>Editar los pesos…</translation>
    </message>
    <message>
        <source>Open the Folder of My Scripts</source>
        <translation>Abrir la carpeta de mis scripts</translation>
    </message>
    <message>
        <source>The object is selected. Explore &gt; Show Ancestors traces it back to the soup&apos;s first cells.</source>
        <translation>El objeto está seleccionado. Explorar &gt; Mostrar antepasadas lo rastrea hasta las primeras células de la sopa.</translation>
    </message>
    <message>
        <source>Starts again under the current rule, with this symmetry and seed</source>
        <translation>Empieza de nuevo con la regla actual, esta simetría y esta semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same soups</source>
        <translation>La misma semilla da las mismas sopas</translation>
    </message>
    <message>
        <source>Seed (optional)</source>
        <translation>Semilla (opcional)</translation>
    </message>
    <message>
        <source>The Window of “%1”</source>
        <translation>La ventana de «%1»</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Atajos de teclado…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Use the rule %1</source>
        <translation>Usar la regla %1</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujar</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>A New Window</source>
        <translation>Una ventana nueva</translation>
    </message>
    <message>
        <source>Move Tab To</source>
        <translation>Mover la pestaña a</translation>
    </message>
    <message>
        <source>Start a New Soup</source>
        <translation>Empezar otra sopa</translation>
    </message>
    <message>
        <source>Sow Fresh Cells until I Edit</source>
        <translation>Sembrar células nuevas hasta que yo edite</translation>
    </message>
    <message>
        <source>Or type rules, such as B36/S23</source>
        <translation>O escriba reglas, como B36/S23</translation>
    </message>
    <message>
        <source>Choose up to three. Each gets a copy of this world, and they run side by side.</source>
        <translation>Elija hasta tres. Cada una recibe una copia de este mundo, y avanzan en paralelo.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Other inheritances</source>
        <translation>Otras herencias</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>there is room for three others at most</source>
        <translation>caben como mucho otras tres</translation>
    </message>
    <message>
        <source>Only in “%1”</source>
        <translation>Solo en «%1»</translation>
    </message>
    <message>
        <source>In another colour or state</source>
        <translation>Con otro color o estado</translation>
    </message>
    <message>
        <source>The same in both</source>
        <translation>Igual en ambos</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>Una vista</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>Dos vistas</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>Cuatro vistas</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>Enlazar vistas</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Next View</source>
        <translation>Vista siguiente</translation>
    </message>
    <message>
        <source>Step size %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Timeline, with the population</source>
        <translation>Línea de tiempo, con la población</translation>
    </message>
    <message>
        <source>Add Cells</source>
        <translation>Añadir células</translation>
    </message>
    <message>
        <source>Replace (Copy)</source>
        <translation>Sustituir (Copy)</translation>
    </message>
    <message>
        <source>Toggle (Xor)</source>
        <translation>Alternar (Xor)</translation>
    </message>
    <message>
        <source>Mask (And)</source>
        <translation>Recortar (And)</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>generación</translation>
    </message>
    <message>
        <source>Ghost: cells gained (grey) and lost (red)</source>
        <translation>Fantasma: ganadas (gris) y perdidas (rojo)</translation>
    </message>
    <message>
        <source>Begin at this world&apos;s start, and not at the present generation</source>
        <translation>Empezar en el inicio de este mundo, y no en la generación actual</translation>
    </message>
    <message>
        <source>Cells in view</source>
        <translation>Células a la vista</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Terminar comparación</translation>
    </message>
    <message>
        <source>this run is too vast for a long exposure: %1</source>
        <translation>esta ejecución es demasiado vasta para una larga exposición: %1</translation>
    </message>
    <message>
        <source>visiting every generation would take more than %1 seconds</source>
        <translation>recorrer cada generación llevaría más de %1 segundos</translation>
    </message>
    <message>
        <source>the places that have been live would take more than %1 MB</source>
        <translation>los lugares que han estado vivos ocuparían más de %1 MB</translation>
    </message>
    <message>
        <source>no installed font has the letter “%1”</source>
        <translation>ninguna fuente instalada tiene la letra «%1»</translation>
    </message>
    <message>
        <source>lettering has at most %1 characters</source>
        <translation>un rótulo tiene como máximo %1 caracteres</translation>
    </message>
    <message>
        <source>lettering is from %1 to %2 cells high</source>
        <translation>un rótulo mide de %1 a %2 células de alto</translation>
    </message>
    <message>
        <source>the text has no letters that can be drawn</source>
        <translation>el texto no tiene letras que se puedan dibujar</translation>
    </message>
    <message>
        <source>lettering of %1×%2 cells is too large; make it lower, or shorter</source>
        <translation>un rótulo de %1×%2 células es demasiado grande; hazlo más bajo o más corto</translation>
    </message>
    <message>
        <source>the letters are too thin to be drawn so low</source>
        <translation>las letras son demasiado finas para dibujarlas tan bajas</translation>
    </message>
    <message>
        <source>a file size such as 5MB or 800kB</source>
        <translation>un tamaño de archivo como 5MB u 800kB</translation>
    </message>
    <message>
        <source>two views such as 0,0,2:40,-10,12.5, each a cell and a scale above 0 and up to %1</source>
        <translation>dos vistas como 0,0,2:40,-10,12.5, cada una con una celda y una escala mayor que 0 y de hasta %1</translation>
    </message>
    <message>
        <source>it cannot be made to fit in %1, since at its smallest it takes about %2; allow more, or record fewer generations</source>
        <translation>no puede caber en %1, pues en su forma más pequeña ocupa unos %2; permita más o grabe menos generaciones</translation>
    </message>
    <message>
        <source>some quality</source>
        <translation>algo de calidad</translation>
    </message>
    <message>
        <source>pixels (%1 × %2 instead of %3 × %4)</source>
        <translation>píxeles (%1 × %2 en lugar de %3 × %4)</translation>
    </message>
    <message>
        <source>frames (one in %1 is kept)</source>
        <translation>fotogramas (se conserva uno de cada %1)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 y %3</translation>
    </message>
    <message>
        <source>to fit in %1, it gives up %2</source>
        <translation>para caber en %1, pierde %2</translation>
    </message>
    <message>
        <source>a WebP has at most %1 pixels a side</source>
        <translation>un WebP tiene como máximo %1 píxeles por lado</translation>
    </message>
    <message>
        <source>there is no look named “%1”; there are %2</source>
        <translation>no hay ningún estilo llamado «%1»; hay %2</translation>
    </message>
    <message>
        <source>a solid has at most %1×%1 cells and %2 generations</source>
        <translation>un sólido tiene como máximo %1×%1 células y %2 generaciones</translation>
    </message>
    <message>
        <source>a solid holds at most %1 births; take fewer generations, or select a smaller part</source>
        <translation>un sólido admite como máximo %1 nacimientos; usa menos generaciones o selecciona una parte menor</translation>
    </message>
    <message>
        <source>the script has changed the world too often during its run for a long exposure</source>
        <translation>el script ha cambiado el mundo demasiadas veces durante la ejecución para una larga exposición</translation>
    </message>
    <message>
        <source>no fonts are loaded</source>
        <translation>no hay fuentes cargadas</translation>
    </message>
    <message>
        <source>a camera that moves from one view to another cannot loop seamlessly</source>
        <translation>una cámara que va de una vista a otra no puede formar un bucle continuo</translation>
    </message>
    <message>
        <source>%1 needs a GIF, a WebP or an MP4 to write</source>
        <translation>%1 necesita un GIF, un WebP o un MP4 que escribir</translation>
    </message>
    <message>
        <source>the long exposure begins at generation %1, the earliest that the timeline still has</source>
        <translation>la larga exposición empieza en la generación %1, la primera que conserva la línea de tiempo</translation>
    </message>
    <message>
        <source>Press Play, or drag the slider to the left to go back in time.</source>
        <translation>Pulse Reproducir, o arrastre el control a la izquierda para retroceder.</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Click to see all its ancestors.</source>
        <translation>Haga clic para ver todas sus antepasadas.</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Texto…</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Altura en células</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 células</translation>
    </message>
    <message>
        <source>Exposing…</source>
        <translation>Exponiendo…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Fondo de pantalla</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impresión</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Esta pantalla</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Para qué es</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Stays still</source>
        <translation>Se queda quieta</translation>
    </message>
    <message>
        <source>Zooms in</source>
        <translation>Se acerca</translation>
    </message>
    <message>
        <source>Zooms out</source>
        <translation>Se aleja</translation>
    </message>
    <message>
        <source>Moves between two views</source>
        <translation>Se mueve entre dos vistas</translation>
    </message>
    <message>
        <source>Follows the viewer script</source>
        <translation>Sigue el guion del visor</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Frames: %1, in %2 s.</source>
        <translation>Fotogramas: %1, en %2 s.</translation>
    </message>
    <message>
        <source>First view</source>
        <translation>Primera vista</translation>
    </message>
    <message>
        <source>Last view</source>
        <translation>Última vista</translation>
    </message>
    <message>
        <source>Drag and scroll to choose this view</source>
        <translation>Arrastre y use la rueda para elegir esta vista</translation>
    </message>
    <message>
        <source>It runs under a rule of its own, in which the picture stays whole while its colours flow together, from the corners inwards.</source>
        <translation>Usa una regla propia: la imagen sigue entera mientras sus colores se mezclan, desde las esquinas.</translation>
    </message>
    <message>
        <source>Conway&apos;s Game of Life, in colour</source>
        <translation>El Juego de la Vida de Conway, en color</translation>
    </message>
    <message>
        <source>Learn it in five short lessons</source>
        <translation>Aprenderlo en cinco lecciones breves</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>End the Lesson</source>
        <translation>Terminar la lección</translation>
    </message>
    <message>
        <source>Find Out</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prediga</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Your changes stay in a tab of their own.</source>
        <translation>Sus cambios quedan en una pestaña propia.</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>Estilos…</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>Larga exposición</translation>
    </message>
    <message>
        <source>Save This Look As…</source>
        <translation>Guardar este estilo como…</translation>
    </message>
    <message>
        <source>Your own look.</source>
        <translation>Un estilo propio.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Estilos</translation>
    </message>
    <message>
        <source>Delete a Saved Look…</source>
        <translation>Eliminar un estilo guardado…</translation>
    </message>
    <message>
        <source>A look changes the picture, and never the cells.</source>
        <translation>Un estilo cambia la imagen, nunca las células.</translation>
    </message>
    <message>
        <source>A look needs a name.</source>
        <translation>Un estilo necesita un nombre.</translation>
    </message>
    <message>
        <source>Replace the look “%1”?</source>
        <translation>¿Reemplazar el estilo «%1»?</translation>
    </message>
    <message>
        <source>“%1” is now among the looks.</source>
        <translation>«%1» ya está entre los estilos.</translation>
    </message>
    <message>
        <source>Delete a Saved Look</source>
        <translation>Eliminar un estilo guardado</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>How strongly every place that has been live shows</source>
        <translation>Con qué intensidad se ve cada lugar que ha estado vivo</translation>
    </message>
    <message>
        <source>This run is too vast for a long exposure, so none is shown.</source>
        <translation>Esta ejecución es demasiado vasta para una larga exposición, así que no se muestra.</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Tal como son</translation>
    </message>
    <message>
        <source>Dark, as ink</source>
        <translation>Oscuros, como tinta</translation>
    </message>
    <message>
        <source>A few flat inks</source>
        <translation>Pocas tintas planas</translation>
    </message>
    <message>
        <source>Space and Time…</source>
        <translation>Espacio y tiempo…</translation>
    </message>
    <message>
        <source>Up to now</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>From now on</source>
        <translation>Desde ahora</translation>
    </message>
    <message>
        <source>Space and Time</source>
        <translation>Espacio y tiempo</translation>
    </message>
    <message>
        <source>Which generations</source>
        <translation>Qué generaciones</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>%1 × %2 cells, from generation %3 at the foot to %4 at the top. Drag to turn it, and scroll to come closer.</source>
        <translation>%1 × %2 células, de la generación %3 abajo a la %4 arriba. Arrastra para girarlo y usa la rueda para acercarte.</translation>
    </message>
    <message>
        <source>No cell lives here in those generations.</source>
        <translation>Aquí no vive ninguna célula en esas generaciones.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>--%1 needs an animation to write</source>
        <translation>--%1 necesita una animación que escribir</translation>
    </message>
    <message>
        <source>A built-in or saved look, such as neon, ink or poster. Other options override its parts.</source>
        <translation>Un estilo integrado o guardado, como neon, ink o poster. Las demás opciones prevalecen sobre sus partes.</translation>
    </message>
    <message>
        <source>Pictures show every place that has been live in this run, in its last colour.</source>
        <translation>Las imágenes muestran todo lugar que ha estado vivo en esta ejecución, en su último color.</translation>
    </message>
    <message>
        <source>An animation moves from the first view to the second: the cell in the middle, and pixels a cell.</source>
        <translation>Una animación va de la primera vista a la segunda: la celda del centro y los píxeles por celda.</translation>
    </message>
    <message>
        <source>Such as 5MB: an animation is made to fit, and says what was given up.</source>
        <translation>Por ejemplo 5MB: la animación se ajusta para caber e indica qué se perdió.</translation>
    </message>
    <message>
        <source>Start from lettering instead of a file.</source>
        <translation>Empezar con un rótulo en vez de un archivo.</translation>
    </message>
    <message>
        <source>The height of the lettering (15).</source>
        <translation>La altura del rótulo (15).</translation>
    </message>
    <message>
        <source>give either a file (or - for standard input), --soup or --text</source>
        <translation>indica un archivo (o - para la entrada estándar), --soup o --text</translation>
    </message>
    <message>
        <source>--text-height goes with --text</source>
        <translation>--text-height va con --text</translation>
    </message>
    <message>
        <source>How far an animation runs on from the script&apos;s last world (0).</source>
        <translation>Cuánto avanza una animación desde el último mundo del guion (0).</translation>
    </message>
    <message>
        <source>Rainbow Life does not build soups of the symmetry “%1”</source>
        <translation>Rainbow Life no genera sopas con la simetría «%1»</translation>
    </message>
    <message>
        <source>give a soup&apos;s name</source>
        <translation>falta el nombre de una sopa</translation>
    </message>
    <message>
        <source>time cannot run backwards on a plane, since what crosses a wall is lost; use a torus</source>
        <translation>el tiempo no puede ir hacia atrás en un plano, pues lo que cruza una pared se pierde; usa un toro</translation>
    </message>
    <message>
        <source>time cannot run backwards under %1; it can under a Margolus or partitioned rule in which no two cases end alike</source>
        <translation>el tiempo no puede ir hacia atrás con %1; sí puede con una regla de Margolus o particionada en la que no haya dos casos que acaben igual</translation>
    </message>
    <message>
        <source>the generation cannot go below -2^61</source>
        <translation>la generación no puede bajar de -2^61</translation>
    </message>
    <message>
        <source>it runs only rules that treat every place alike</source>
        <translation>solo ejecuta reglas que tratan igual todos los lugares</translation>
    </message>
    <message>
        <source>Golly does not run this kind of rule</source>
        <translation>Golly no ejecuta este tipo de regla</translation>
    </message>
    <message>
        <source>MCell would add noise or cells to it as it runs, which is not done here</source>
        <translation>MCell le añadiría ruido o células durante la ejecución, lo que aquí no se hace</translation>
    </message>
    <message>
        <source>its board was widened to %1×%2, so that blocks of 2×2 fit it</source>
        <translation>su tablero se amplió a %1×%2 para que quepan los bloques de 2×2</translation>
    </message>
    <message>
        <source>its cells in states that its rule lacks were left out</source>
        <translation>se omitieron sus células en estados que su regla no tiene</translation>
    </message>
    <message>
        <source>cells in states that its rule lacks</source>
        <translation>las células en estados que su regla no tiene</translation>
    </message>
    <message>
        <source>the generation “%1” is not a whole number from -2^61 to 2^62</source>
        <translation>la generación «%1» no es un número entero de -2^61 a 2^62</translation>
    </message>
    <message>
        <source>“%1” at the end was ignored</source>
        <translation>se ignoró «%1» al final</translation>
    </message>
    <message>
        <source>%1 is set again; the last one counts</source>
        <translation>%1 se define de nuevo; vale el último valor</translation>
    </message>
    <message>
        <source>“%1” was read as %2</source>
        <translation>«%1» se leyó como %2</translation>
    </message>
    <message>
        <source>more guesses in this rule: %1</source>
        <translation>más suposiciones en esta regla: %1</translation>
    </message>
    <message>
        <source>a rule file begins with @RULE and its name</source>
        <translation>un archivo de regla empieza por @RULE y su nombre</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a rule file</source>
        <translation>«%1» no puede ser el nombre de un archivo de regla</translation>
    </message>
    <message>
        <source>a rule file has only one @RULE</source>
        <translation>un archivo de regla solo tiene un @RULE</translation>
    </message>
    <message>
        <source>a rule file needs a @TABLE or a @TREE</source>
        <translation>un archivo de regla necesita @TABLE o @TREE</translation>
    </message>
    <message>
        <source>A cell, its neighbours, and its next state. The first line that fits is used.</source>
        <translation>Una célula, sus vecinas y su próximo estado. Se usa la primera línea que encaja.</translation>
    </message>
    <message>
        <source>A variable stands for any of its states. So every other live cell dies.</source>
        <translation>Una variable vale por cualquiera de sus estados. Así muere toda otra célula viva.</translation>
    </message>
    <message>
        <source>unknown rule “%1”; did you mean “%2”? There is no %3 in %4</source>
        <translation>regla desconocida «%1»; ¿quiso decir «%2»? No hay ningún %3 en %4</translation>
    </message>
    <message>
        <source>the neighbourhood cannot change after the first transition</source>
        <translation>la vecindad no puede cambiar tras la primera transición</translation>
    </message>
    <message>
        <source>neighborhood must come before symmetries</source>
        <translation>neighborhood debe ir antes de symmetries</translation>
    </message>
    <message>
        <source>%1 cannot change after the first node</source>
        <translation>%1 no puede cambiar tras el primer nodo</translation>
    </message>
    <message>
        <source>%1 usually comes after %2</source>
        <translation>%1 suele ir después de %2</translation>
    </message>
    <message>
        <source>the first digit was read as the node&apos;s level</source>
        <translation>el primer dígito se leyó como el nivel del nodo</translation>
    </message>
    <message>
        <source>the blank at the end was read as 0</source>
        <translation>el espacio final se leyó como 0</translation>
    </message>
    <message>
        <source>this kind of rule has 16 numbers, and not %1</source>
        <translation>este tipo de regla tiene 16 números, y no %1</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1, par</translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation>%1, impar</translation>
    </message>
    <message>
        <source>No two cases end alike, so time can run backwards.</source>
        <translation>No hay dos casos que acaben igual, así que el tiempo puede ir hacia atrás.</translation>
    </message>
    <message>
        <source>Some cases end alike, so time cannot run backwards.</source>
        <translation>Algunos casos acaban igual, así que el tiempo no puede ir hacia atrás.</translation>
    </message>
    <message>
        <source>blocks of 2×2 need a grid whose sides are even</source>
        <translation>los bloques de 2×2 necesitan una cuadrícula de lados pares</translation>
    </message>
    <message>
        <source>The grid is cut into blocks of 2×2, and a table says what each block becomes. The cuts shift by one cell after each step.</source>
        <translation>La cuadrícula se corta en bloques de 2×2, y una tabla dice en qué se convierte cada uno. Los cortes se desplazan una célula tras cada paso.</translation>
    </message>
    <message>
        <source>Empty space would flash, so only what differs from it is drawn.</source>
        <translation>El espacio vacío parpadearía, así que solo se dibuja lo que difiere de él.</translation>
    </message>
    <message>
        <source>A block that holds a state above 1 is a wall.</source>
        <translation>Un bloque con un estado mayor que 1 es una pared.</translation>
    </message>
    <message>
        <source>A cell holds up to four particles, which each move to a neighbour. A table says which leave a cell, from those that have come.</source>
        <translation>Una célula contiene hasta cuatro partículas, y cada una pasa a una vecina. Una tabla dice cuáles salen de una célula, según las que han llegado.</translation>
    </message>
    <message>
        <source>a rule of blocks or particles alternates only with one other of its kind</source>
        <translation>una regla de bloques o partículas solo alterna con otra de su tipo</translation>
    </message>
    <message>
        <source>a partitioned rule is 2PCA4 and 16 numbers, of which the first is 0</source>
        <translation>una regla particionada es 2PCA4 y 16 números, el primero de los cuales es 0</translation>
    </message>
    <message>
        <source>the threshold is from 1 to %1</source>
        <translation>el umbral va de 1 a %1</translation>
    </message>
    <message>
        <source>An empty cell wakes if at least %1 of its %2 neighbours have just woken. Then it counts up through %3 states, back to empty.</source>
        <translation>Una célula vacía despierta si al menos %1 de sus %2 vecinas acaban de despertar. Luego recorre %3 estados, hasta volver a estar vacía.</translation>
    </message>
    <message>
        <source>A cell takes the next of a ring of %3 states if at least %1 of its %2 neighbours are in that state.</source>
        <translation>Una célula toma el siguiente de un anillo de %3 estados si al menos %1 de sus %2 vecinas están en ese estado.</translation>
    </message>
    <message>
        <source>Only empty cells wait</source>
        <translation>Solo esperan las vacías</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>write a cyclic rule as R2/T4/C4/NM, with NN for a diamond, and an optional /GH</source>
        <translation>escribe una regla cíclica como R2/T4/C4/NM, con NN para un rombo y un /GH opcional</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from the %1 cells above it.</source>
        <translation>Cada paso escribe una fila, en la que una célula depende de las %1 que tiene encima.</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from how many of the %1 cells above it are live.</source>
        <translation>Cada paso escribe una fila, en la que una célula depende de cuántas de las %1 que tiene encima están vivas.</translation>
    </message>
    <message>
        <source>Counts itself</source>
        <translation>Se cuenta a sí misma</translation>
    </message>
    <message>
        <source>Survives with %1</source>
        <translation>Sobrevive con %1</translation>
    </message>
    <message>
        <source>Born with %1</source>
        <translation>Nace con %1</translation>
    </message>
    <message>
        <source>write a one-dimensional totalistic rule as 1D,R3,C4,M0,S1,S3,B2</source>
        <translation>escribe una regla totalista unidimensional como 1D,R3,C4,M0,S1,S3,B2</translation>
    </message>
    <message>
        <source>this rule gives birth in an empty row, so it needs a finite width such as :T200,0</source>
        <translation>esta regla da nacimientos en una fila vacía, así que necesita un ancho finito como :T200,0</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own state and a count of its %1 neighbours.</source>
        <translation>Una tabla da el siguiente estado de una célula, según el suyo y un recuento de sus %1 vecinas.</translation>
    </message>
    <message>
        <source>Counts every odd state</source>
        <translation>Cuenta todo estado impar</translation>
    </message>
    <message>
        <source>State %1, count %2</source>
        <translation>Estado %1, recuento %2</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own and those to its north, east, south and west.</source>
        <translation>Una tabla da el siguiente estado de una célula, según el suyo y los de su norte, este, sur y oeste.</translation>
    </message>
    <message>
        <source>a Neumann binary rule is 2 and 32 digits below 2, or 3 and 243 digits below 3</source>
        <translation>una regla Neumann binary es 2 y 32 dígitos menores que 2, o 3 y 243 dígitos menores que 3</translation>
    </message>
    <message>
        <source>“%1” is no part of a Weighted Life rule</source>
        <translation>«%1» no forma parte de una regla Weighted Life</translation>
    </message>
    <message>
        <source>write a Weighted Generations rule as WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</source>
        <translation>escribe una regla Weighted Generations como WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</translation>
    </message>
    <message>
        <source>CAViewer&apos;s integer rules</source>
        <translation>las reglas enteras de CAViewer</translation>
    </message>
    <message>
        <source>CAViewer&apos;s deficient rules</source>
        <translation>las reglas deficientes de CAViewer</translation>
    </message>
    <message>
        <source>CAViewer&apos;s regenerating Generations rules</source>
        <translation>las reglas Generations regenerativas de CAViewer</translation>
    </message>
    <message>
        <source>CAViewer&apos;s extended Generations rules</source>
        <translation>las reglas Generations extendidas de CAViewer</translation>
    </message>
    <message>
        <source>the BSFKL rules</source>
        <translation>las reglas BSFKL</translation>
    </message>
    <message>
        <source>CAViewer&apos;s multi-state cyclic rules</source>
        <translation>las reglas cíclicas multiestado de CAViewer</translation>
    </message>
    <message>
        <source>CAViewer&apos;s rules of two species</source>
        <translation>las reglas de dos especies de CAViewer</translation>
    </message>
    <message>
        <source>the three-dimensional rules</source>
        <translation>las reglas tridimensionales</translation>
    </message>
    <message>
        <source>“%1” is one of %2, which Rainbow Life does not run</source>
        <translation>«%1» es una de %2, que Rainbow Life no ejecuta</translation>
    </message>
    <message>
        <source>under this rule, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>con esta regla, la cuadrícula debe ser ilimitada, un plano o un toro sin desplazamiento</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2</source>
        <translation>«%1» no es un número de 0 a %2</translation>
    </message>
    <message>
        <source>a one-dimensional rule is W and a number up to 255</source>
        <translation>una regla unidimensional es W y un número hasta 255</translation>
    </message>
    <message>
        <source>there is no help page “%1”</source>
        <translation>no existe la página de ayuda «%1»</translation>
    </message>
    <message>
        <source>Rainbow Life uses no network, so it downloads nothing</source>
        <translation>Rainbow Life no usa la red, así que no descarga nada</translation>
    </message>
    <message>
        <source>%1 needs Golly&apos;s overlay, which Rainbow Life does not have.</source>
        <translation>%1 necesita la superposición de Golly, que Rainbow Life no tiene.</translation>
    </message>
    <message>
        <source>Rainbow Life does not have Golly&apos;s overlay</source>
        <translation>Rainbow Life no tiene la superposición de Golly</translation>
    </message>
    <message>
        <source>the answer must be one of: %1</source>
        <translation>la respuesta debe ser una de estas: %1</translation>
    </message>
    <message>
        <source>Going back, cells return exactly, but colours that mix do not unmix. The timeline keeps generation %1 as it was.</source>
        <translation>Hacia atrás, las células vuelven con exactitud, pero los colores mezclados no se separan. La línea de tiempo conserva la generación %1 tal como era.</translation>
    </message>
    <message>
        <source>This is the start. Only a reversible rule, such as Critters, can go back further.</source>
        <translation>Este es el inicio. Solo una regla reversible, como Critters, puede retroceder más.</translation>
    </message>
    <message>
        <source>Forum Post, with Labels and Viewer Commands</source>
        <translation>Mensaje de foro, con etiquetas y órdenes del visor</translation>
    </message>
    <message>
        <source>Hold the first frame for a second</source>
        <translation>Mantener el primer fotograma un segundo</translation>
    </message>
    <message>
        <source>A built-in look has that name.</source>
        <translation>Un aspecto incluido ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>Cuts between Blocks</source>
        <translation>Cortes entre bloques</translation>
    </message>
    <message>
        <source>Use This Rule</source>
        <translation>Usar esta regla</translation>
    </message>
    <message>
        <source>Discard Draft</source>
        <translation>Descartar borrador</translation>
    </message>
    <message>
        <source>Save Rule File</source>
        <translation>Guardar archivo de regla</translation>
    </message>
    <message>
        <source>New Rule File</source>
        <translation>Nuevo archivo de regla</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>Edit Rule File</source>
        <translation>Editar archivo de regla</translation>
    </message>
    <message>
        <source>Save Rule File in a Folder…</source>
        <translation>Guardar archivo de regla en una carpeta…</translation>
    </message>
    <message>
        <source>The rule was saved as %1</source>
        <translation>La regla se guardó como %1</translation>
    </message>
    <message>
        <source>Problems in the rule file</source>
        <translation>Problemas del archivo de regla</translation>
    </message>
    <message>
        <source>More for rule files</source>
        <translation>Más para archivos de regla</translation>
    </message>
    <message>
        <source>No drafts</source>
        <translation>No hay borradores</translation>
    </message>
    <message>
        <source>This world&apos;s rule is built in, and has no file.</source>
        <translation>La regla de este mundo está incorporada y no tiene archivo.</translation>
    </message>
    <message>
        <source>The world keeps its rule until this is mended. Your text is kept as a draft.</source>
        <translation>El mundo conserva su regla hasta que se corrija esto. Su texto se guarda como borrador.</translation>
    </message>
    <message>
        <source>This would cost the world states or later edits. Ctrl+Enter uses it.</source>
        <translation>El mundo perdería estados o ediciones posteriores. Ctrl+Intro lo aplica.</translation>
    </message>
    <message>
        <source>The world does not run this draft yet. Ctrl+Enter uses it.</source>
        <translation>El mundo aún no usa este borrador. Ctrl+Intro lo aplica.</translation>
    </message>
    <message>
        <source>The world runs this rule, and takes each change as you type.</source>
        <translation>El mundo usa esta regla y adopta cada cambio mientras escribe.</translation>
    </message>
    <message>
        <source>This draft cannot be kept on disk: %1</source>
        <translation>Este borrador no se puede guardar en el disco: %1</translation>
    </message>
    <message>
        <source>The rule file was not saved.</source>
        <translation>No se guardó el archivo de regla.</translation>
    </message>
    <message>
        <source>%1 has changed, and was reloaded. Undo brings back the old rule.</source>
        <translation>%1 ha cambiado y se recargó. Deshacer recupera la regla anterior.</translation>
    </message>
    <message>
        <source>The rule&apos;s settings</source>
        <translation>Los ajustes de la regla</translation>
    </message>
    <message>
        <source>Click a value on the right to change it.</source>
        <translation>Haz clic en un valor de la derecha para cambiarlo.</translation>
    </message>
    <message>
        <source>needs Golly&apos;s overlay</source>
        <translation>necesita la superposición de Golly</translation>
    </message>
    <message>
        <source>Script Help</source>
        <translation>Ayuda del script</translation>
    </message>
    <message>
        <source>Open Soup by Name…</source>
        <translation>Abrir sopa por nombre…</translation>
    </message>
    <message>
        <source>Open Soup by Name</source>
        <translation>Abrir sopa por nombre</translation>
    </message>
    <message>
        <source>The name of a %1 soup, or any soup&apos;s address at Catagolue</source>
        <translation>El nombre de una sopa %1, o la dirección de cualquier sopa en Catagolue</translation>
    </message>
    <message>
        <source>Old soups, not Catagolue&apos;s</source>
        <translation>Sopas antiguas, no las de Catagolue</translation>
    </message>
    <message>
        <source>Rule File</source>
        <translation>Archivo de regla</translation>
    </message>
    <message>
        <source>Run Backwards</source>
        <translation>Ejecutar hacia atrás</translation>
    </message>
    <message>
        <source>Go this many generations back, under a reversible rule.</source>
        <translation>Retrocede este número de generaciones, con una regla reversible.</translation>
    </message>
    <message>
        <source>--back cannot go with -g or --loop</source>
        <translation>--back no puede ir con -g ni con --loop</translation>
    </message>
    <message>
        <source>--show prints one soup, and does not go with --%1</source>
        <translation>--show imprime una sopa y no se combina con --%1</translation>
    </message>
    <message>
        <source>Print the soup of this name, or address at Catagolue, as RLE.</source>
        <translation>Imprime como RLE la sopa con este nombre o esta dirección de Catagolue.</translation>
    </message>
    <message>
        <source>Build symmetric soups as before they were Catagolue&apos;s.</source>
        <translation>Genera las sopas simétricas como antes, no como Catagolue.</translation>
    </message>
    <message>
        <source>the new state “%1” must also be among the transition&apos;s other entries</source>
        <translation>el nuevo estado «%1» debe estar también entre las demás entradas de la transición</translation>
    </message>
    <message>
        <source>Generation 0 now follows from this change. Undo brings back the old one.</source>
        <translation>La generación 0 se deriva ahora de este cambio. Deshacer recupera la anterior.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>Estátor</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>Strict volatility</source>
        <translation>Volatilidad estricta</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Least rule</source>
        <translation>Regla mínima</translation>
    </message>
    <message>
        <source>Greatest rule</source>
        <translation>Regla máxima</translation>
    </message>
    <message>
        <source>Least isotropic rule</source>
        <translation>Regla isótropa mínima</translation>
    </message>
    <message>
        <source>Greatest isotropic rule</source>
        <translation>Regla isótropa máxima</translation>
    </message>
    <message>
        <source>An oscillator of period %1.</source>
        <translation>Un oscilador de periodo %1.</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>Nunca cambia</translation>
    </message>
    <message>
        <source>nothing was found that turns into these letters; try fewer, or thinner ones</source>
        <translation>no se encontró nada que se convierta en estas letras; prueba con menos, o más finas</translation>
    </message>
    <message>
        <source>a collision can leave a still life, an oscillator or a spaceship of up to %1 cells and period %2</source>
        <translation>una colisión puede dejar una vida estática, un oscilador o una nave de hasta %1 células y periodo %2</translation>
    </message>
    <message>
        <source>the glider does not fly under this rule</source>
        <translation>el planeador no vuela con esta regla</translation>
    </message>
    <message>
        <source>a collision is of two or three gliders, or of one or two with an object</source>
        <translation>una colisión es de dos o tres planeadores, o de uno o dos con un objeto</translation>
    </message>
    <message>
        <source>gliders can hit a still life or an oscillator of up to %1 cells across and period %2</source>
        <translation>los planeadores pueden chocar con una vida estática o un oscilador de hasta %1 células de ancho y periodo %2</translation>
    </message>
    <message>
        <source>a spaceship must move</source>
        <translation>una nave tiene que moverse</translation>
    </message>
    <message>
        <source>there is no box to search in</source>
        <translation>no hay ninguna caja en la que buscar</translation>
    </message>
    <message>
        <source>nothing moves more than one cell in a generation</source>
        <translation>nada se mueve más de una célula por generación</translation>
    </message>
    <message>
        <source>this rule has two steps that take turns, so a period must be even</source>
        <translation>esta regla alterna dos pasos, así que el periodo debe ser par</translation>
    </message>
    <message>
        <source>this symmetry needs a square box</source>
        <translation>esta simetría necesita una caja cuadrada</translation>
    </message>
    <message>
        <source>a spaceship with this symmetry cannot move that way</source>
        <translation>una nave con esta simetría no puede moverse así</translation>
    </message>
    <message>
        <source>It has no parent at all: it is an orphan.</source>
        <translation>No tiene ningún predecesor: es un huérfano.</translation>
    </message>
    <message>
        <source>Nothing at all becomes it in so many generations.</source>
        <translation>Nada se convierte en eso en tantas generaciones.</translation>
    </message>
    <message>
        <source>It has no such parent in this box. More room, or debris, may give one.</source>
        <translation>No tiene tal predecesor en esta caja. Con más espacio, o con restos, quizá sí.</translation>
    </message>
    <message>
        <source>No still life in this box has those cells. More room may give one.</source>
        <translation>Ninguna vida estática de esta caja tiene esas células. Con más espacio, quizá sí.</translation>
    </message>
    <message>
        <source>No collision of so few gliders leaves that.</source>
        <translation>Ninguna colisión de tan pocos planeadores deja eso.</translation>
    </message>
    <message>
        <source>There is none in this box.</source>
        <translation>No hay ninguno en esta caja.</translation>
    </message>
    <message>
        <source>this search needs a rule with two states and range 1, such as Life</source>
        <translation>esta búsqueda necesita una regla de dos estados y alcance 1, como Life</translation>
    </message>
    <message>
        <source>Not found in time.</source>
        <translation>No se encontró a tiempo.</translation>
    </message>
    <message>
        <source>Found a parent of population %1.</source>
        <translation>Se encontró un predecesor de población %1.</translation>
    </message>
    <message>
        <source>Found a still life of population %1.</source>
        <translation>Se encontró una vida estática de población %1.</translation>
    </message>
    <message>
        <source>Found an oscillator of population %1.</source>
        <translation>Se encontró un oscilador de población %1.</translation>
    </message>
    <message>
        <source>Found a spaceship of population %1.</source>
        <translation>Se encontró una nave de población %1.</translation>
    </message>
    <message>
        <source>Found a collision that is over by generation %1.</source>
        <translation>Se encontró una colisión que termina en la generación %1.</translation>
    </message>
    <message>
        <source>this search is too large: it has %1 cells, counting each generation, and the limit is %2</source>
        <translation>esta búsqueda es demasiado grande: tiene %1 células, contando cada generación, y el límite es %2</translation>
    </message>
    <message>
        <source>this search needs more than the memory limit of %1 MB</source>
        <translation>esta búsqueda necesita más que el límite de memoria de %1 MB</translation>
    </message>
    <message>
        <source>there are no cells to start from</source>
        <translation>no hay células de las que partir</translation>
    </message>
    <message>
        <source>Copy the Verdict for a Post</source>
        <translation>Copiar el resultado para un mensaje</translation>
    </message>
    <message>
        <source>Export the Period Map…</source>
        <translation>Exportar el mapa de periodos…</translation>
    </message>
    <message>
        <source>Colours each cell by the period with which it changes.</source>
        <translation>Colorea cada célula según el periodo con el que cambia.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>The verdict, the measures and the pattern are on the clipboard.</source>
        <translation>El resultado, las medidas y el patrón están en el portapapeles.</translation>
    </message>
    <message>
        <source>The rule is now %1.</source>
        <translation>La regla es ahora %1.</translation>
    </message>
    <message>
        <source>The world has been edited since. Ask again.</source>
        <translation>El mundo se ha editado desde entonces. Vuelve a preguntar.</translation>
    </message>
    <message>
        <source>Show the period map</source>
        <translation>Mostrar el mapa de periodos</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>It works in these rules, and in all between them. Click one to adopt it.</source>
        <translation>Funciona con estas reglas y con todas las intermedias. Haz clic en una para adoptarla.</translation>
    </message>
    <message>
        <source>Text out of Chaos…</source>
        <translation>Texto salido del caos…</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>Salido del caos</translation>
    </message>
    <message>
        <source>Run it. The words appear at generation %1.</source>
        <translation>Ponlo en marcha. Las palabras aparecen en la generación %1.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Finds a scatter of cells that turns into your word under Life. It takes about ten seconds.</source>
        <translation>Encuentra células dispersas que se convierten en tu palabra con Life. Tarda unos diez segundos.</translation>
    </message>
    <message>
        <source>Text out of Chaos</source>
        <translation>Texto salido del caos</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Hallar</translation>
    </message>
    <message>
        <source>Hold the last frame for two seconds</source>
        <translation>Mantener el último fotograma dos segundos</translation>
    </message>
    <message>
        <source>Find a Parent, Oscillator or Ship…</source>
        <translation>Hallar un predecesor, oscilador o nave…</translation>
    </message>
    <message>
        <source>Pin Cells</source>
        <translation>Fijar células</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo encontrado</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>Soltar todas</translation>
    </message>
    <message>
        <source>Click a cell once if it must be live, and twice if it must be dead.</source>
        <translation>Haz clic una vez en una célula si debe estar viva, y dos si debe estar muerta.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It would not work in that world, so it has a tab of its own.</source>
        <translation>No funcionaría en ese mundo, así que tiene su propia pestaña.</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>Abrir en pestaña</translation>
    </message>
    <message>
        <source>Cells that turn into the selection, or into the whole world if nothing is selected.</source>
        <translation>Células que se convierten en la selección o, si no la hay, en todo el mundo.</translation>
    </message>
    <message>
        <source>The fewest cells to add to the selection, so that it never changes.</source>
        <translation>Las mínimas células que añadir a la selección para que nunca cambie.</translation>
    </message>
    <message>
        <source>A pattern that travels. Select a box for it to fit in.</source>
        <translation>Un patrón que viaja. Selecciona una caja en la que quepa.</translation>
    </message>
    <message>
        <source>Gliders that come from afar, and crash into something new.</source>
        <translation>Planeadores que llegan de lejos y chocan para formar algo nuevo.</translation>
    </message>
    <message>
        <source>A parent</source>
        <translation>Un predecesor</translation>
    </message>
    <message>
        <source>An oscillator</source>
        <translation>Un oscilador</translation>
    </message>
    <message>
        <source>A spaceship</source>
        <translation>Una nave</translation>
    </message>
    <message>
        <source>A still life</source>
        <translation>Una vida estática</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>Una colisión</translation>
    </message>
    <message>
        <source>It may leave debris around it</source>
        <translation>Puede dejar restos alrededor</translation>
    </message>
    <message>
        <source>Two gliders</source>
        <translation>Dos planeadores</translation>
    </message>
    <message>
        <source>Three gliders</source>
        <translation>Tres planeadores</translation>
    </message>
    <message>
        <source>The selection and a glider</source>
        <translation>Selección y un planeador</translation>
    </message>
    <message>
        <source>The selection and two gliders</source>
        <translation>Selección y dos planeadores</translation>
    </message>
    <message>
        <source>How many cells beyond the selection it may reach.</source>
        <translation>Cuántas células puede sobresalir de la selección.</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>Generaciones atrás</translation>
    </message>
    <message>
        <source>Room around it</source>
        <translation>Espacio alrededor</translation>
    </message>
    <message>
        <source>Moves right by</source>
        <translation>Avance a la derecha</translation>
    </message>
    <message>
        <source>Moves down by</source>
        <translation>Avance hacia abajo</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>That leaves</source>
        <translation>Que deje</translation>
    </message>
    <message>
        <source>select an object first</source>
        <translation>selecciona primero un objeto</translation>
    </message>
    <message>
        <source>Found one. Looking for a smaller one…</source>
        <translation>Encontrado. Buscando uno menor…</translation>
    </message>
    <message>
        <source>Stopped. There may be a smaller one.</source>
        <translation>Detenido. Puede haber uno menor.</translation>
    </message>
    <message>
        <source>Stopped. There may be more.</source>
        <translation>Detenido. Puede haber más.</translation>
    </message>
    <message>
        <source>None was found, but there may be one.</source>
        <translation>No se encontró ninguno, pero puede haberlo.</translation>
    </message>
    <message>
        <source>Found one. There may be a smaller one.</source>
        <translation>Encontrado. Puede haber uno menor.</translation>
    </message>
    <message>
        <source>Those are all that there are.</source>
        <translation>Esas son todas las que hay.</translation>
    </message>
    <message>
        <source>No more were found.</source>
        <translation>No se encontraron más.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>By generation %1</source>
        <translation>En la generación %1</translation>
    </message>
    <message>
        <source>No section has those words.</source>
        <translation>Ninguna sección las contiene.</translation>
    </message>
    <message>
        <source>How many generations back (1).</source>
        <translation>Cuántas generaciones atrás (1).</translation>
    </message>
    <message>
        <source>Anything may appear outside the pattern&apos;s box.</source>
        <translation>Puede aparecer cualquier cosa fuera de la caja del patrón.</translation>
    </message>
    <message>
        <source>How far beyond the pattern&apos;s box it may reach (3).</source>
        <translation>Cuánto puede sobresalir de la caja del patrón (3).</translation>
    </message>
    <message>
        <source>Its least period.</source>
        <translation>Su periodo mínimo.</translation>
    </message>
    <message>
        <source>What it stays within for one period.</source>
        <translation>Dónde cabe durante un periodo.</translation>
    </message>
    <message>
        <source>How far it goes in one period, to the right and down.</source>
        <translation>Cuánto avanza en un periodo, a la derecha y hacia abajo.</translation>
    </message>
    <message>
        <source>How many: 2 or 3 (3), or with --hit 1 or 2 (2).</source>
        <translation>Cuántos: 2 o 3 (3), o con --hit 1 o 2 (2).</translation>
    </message>
    <message>
        <source>A still life or an oscillator for the gliders to hit.</source>
        <translation>Una vida estática o un oscilador con el que chocan los planeadores.</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (the file&apos;s, or Life).</source>
        <translation>Cualquiera de dos estados y alcance 1 (la del archivo, o Life).</translation>
    </message>
    <message>
        <source>When to give up (60).</source>
        <translation>Cuándo desistir (60).</translation>
    </message>
    <message>
        <source>Another may find another answer, or find it sooner (1).</source>
        <translation>Otra puede hallar otra respuesta, o hallarla antes (1).</translation>
    </message>
    <message>
        <source>two whole numbers, such as 2,0</source>
        <translation>dos números enteros, como 2,0</translation>
    </message>
    <message>
        <source>say what to find: %1</source>
        <translation>indica qué buscar: %1</translation>
    </message>
    <message>
        <source>Find a parent, a still life, an oscillator, a spaceship or a collision.</source>
        <translation>Hallar un predecesor, una vida estática, un oscilador, una nave o una colisión.</translation>
    </message>
    <message>
        <source>None in this box is smaller.</source>
        <translation>Ninguna de esta caja es menor.</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>Puede haber una menor.</translation>
    </message>
    <message>
        <source>only a still life or an oscillator has a period map</source>
        <translation>solo una vida estática o un oscilador tiene mapa de periodos</translation>
    </message>
    <message>
        <source>Write an oscillator&apos;s period map, as PNG or JPEG.</source>
        <translation>Escribir el mapa de periodos de un oscilador, en PNG o JPEG.</translation>
    </message>
    <message>
        <source>An animation holds its last frame for two seconds.</source>
        <translation>Una animación mantiene su último fotograma dos segundos.</translation>
    </message>
    <message>
        <source>a cell that is pinned live is out of reach; select it too, or clear the pins</source>
        <translation>una célula fijada como viva queda fuera de alcance; selecciónala también o quita las fijaciones</translation>
    </message>
    <message>
        <source>The smallest parent so far</source>
        <translation>El predecesor más pequeño hasta ahora</translation>
    </message>
    <message>
        <source>The smallest still life so far</source>
        <translation>La vida estática más pequeña hasta ahora</translation>
    </message>
    <message>
        <source>Oscillators of period %1</source>
        <translation>Osciladores de periodo %1</translation>
    </message>
    <message>
        <source>Spaceships of period %1</source>
        <translation>Naves de periodo %1</translation>
    </message>
    <message>
        <source>Collisions, by what they leave</source>
        <translation>Colisiones, según lo que dejan</translation>
    </message>
    <message>
        <source>Collision: %1</source>
        <translation>Colisión: %1</translation>
    </message>
    <message>
        <source>Stopped. Not found in time, but there may be one.</source>
        <translation>Detenido. No se encontró a tiempo, pero puede haber una solución.</translation>
    </message>
    <message>
        <source>Found one. No smaller one fits in the room around it.</source>
        <translation>Encontrado. No cabe ninguno más pequeño en el espacio que lo rodea.</translation>
    </message>
    <message>
        <source>There are no others in this box, except these with cells added.</source>
        <translation>No hay otros en esta caja, salvo estos con células añadidas.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>A pattern that comes back again and again. Select a box for it to fit in. A symmetry makes the search far quicker.</source>
        <translation>Un patrón que vuelve una y otra vez. Selecciona una caja en la que quepa. Una simetría acelera mucho la búsqueda.</translation>
    </message>
    <message>
        <source>If you wait, this closes as soon as it is done.</source>
        <translation>Si esperas, se cerrará en cuanto termine.</translation>
    </message>
    <message>
        <source>How cells change</source>
        <translation>Cómo cambian las células</translation>
    </message>
    <message>
        <source>%1 generations a second, backwards</source>
        <translation>%1 generaciones por segundo, hacia atrás</translation>
    </message>
    <message>
        <source>Live neighbours: %1. No cell will be born here in the next generation.</source>
        <translation>Vecinas vivas: %1. Aquí no nacerá ninguna célula en la próxima generación.</translation>
    </message>
    <message>
        <source>The average is rounded down.</source>
        <translation>El promedio se redondea hacia abajo.</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Esc to leave full screen.</source>
        <translation>Esa fue la última lección. Esc sale de la pantalla completa.</translation>
    </message>
    <message>
        <source>That was the last lesson. Presets has more worlds to try.</source>
        <translation>Esa fue la última lección. En «Preajustes» hay más mundos que probar.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
</TS>
