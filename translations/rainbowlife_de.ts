<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>Life</source>
        <translation>Life</translation>
    </message>
    <message>
        <source>Conway&apos;s rule: soups boil down to still lifes, blinkers and gliders.</source>
        <translation>Conways Regel: Ursuppen kochen zu Stillleben, Blinkern und Gleitern ein.</translation>
    </message>
    <message>
        <source>HighLife</source>
        <translation>HighLife</translation>
    </message>
    <message>
        <source>Much like Life, with a small pattern that copies itself.</source>
        <translation>Ähnlich wie Life, mit einem kleinen Muster, das sich selbst kopiert.</translation>
    </message>
    <message>
        <source>Day &amp; Night</source>
        <translation>Day &amp; Night</translation>
    </message>
    <message>
        <source>Live and dead regions behave alike, and their coasts seethe.</source>
        <translation>Lebende und tote Gebiete verhalten sich gleich, und ihre Küsten brodeln.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Every cell dies at once, yet almost anything explodes.</source>
        <translation>Jede Zelle stirbt sofort, und doch explodiert fast alles.</translation>
    </message>
    <message>
        <source>Life without Death</source>
        <translation>Life ohne Tod</translation>
    </message>
    <message>
        <source>Ink blots that spread and shoot out ladders.</source>
        <translation>Tintenkleckse, die sich ausbreiten und Leitern austreiben.</translation>
    </message>
    <message>
        <source>2x2</source>
        <translation>2x2</translation>
    </message>
    <message>
        <source>Patterns made of 2×2 blocks stay made of them.</source>
        <translation>Muster aus 2×2-Blöcken bestehen immer aus solchen.</translation>
    </message>
    <message>
        <source>34 Life</source>
        <translation>34 Life</translation>
    </message>
    <message>
        <source>Small patterns oscillate, and large ones boil for ever.</source>
        <translation>Kleine Muster oszillieren, große brodeln ewig.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Grows into winding corridors.</source>
        <translation>Wächst zu gewundenen Gängen.</translation>
    </message>
    <message>
        <source>Mazectric</source>
        <translation>Mazectric</translation>
    </message>
    <message>
        <source>A maze with longer, straighter corridors.</source>
        <translation>Ein Labyrinth mit längeren, geraderen Gängen.</translation>
    </message>
    <message>
        <source>Maze with Mice</source>
        <translation>Labyrinth mit Mäusen</translation>
    </message>
    <message>
        <source>A maze in which stray cells run up and down the corridors.</source>
        <translation>Ein Labyrinth, in dessen Gängen einzelne Zellen auf und ab laufen.</translation>
    </message>
    <message>
        <source>Morley</source>
        <translation>Morley</translation>
    </message>
    <message>
        <source>Settles quickly, and is rich in slow spaceships.</source>
        <translation>Beruhigt sich schnell und ist reich an langsamen Raumschiffen.</translation>
    </message>
    <message>
        <source>Diamoeba</source>
        <translation>Diamoeba</translation>
    </message>
    <message>
        <source>Solid diamonds with restless edges.</source>
        <translation>Massive Rauten mit unruhigen Rändern.</translation>
    </message>
    <message>
        <source>Replicator</source>
        <translation>Replikator</translation>
    </message>
    <message>
        <source>Every pattern turns into copies of itself.</source>
        <translation>Jedes Muster wird zu Kopien seiner selbst.</translation>
    </message>
    <message>
        <source>Fredkin</source>
        <translation>Fredkin</translation>
    </message>
    <message>
        <source>Copies every pattern, and keeps the original too.</source>
        <translation>Kopiert jedes Muster und behält auch das Original.</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Koralle</translation>
    </message>
    <message>
        <source>Slow growth with a porous texture.</source>
        <translation>Langsames Wachstum mit poröser Struktur.</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>Anneal</translation>
    </message>
    <message>
        <source>Regions merge and their borders grow smooth.</source>
        <translation>Gebiete verschmelzen, und ihre Grenzen glätten sich.</translation>
    </message>
    <message>
        <source>LongLife</source>
        <translation>LongLife</translation>
    </message>
    <message>
        <source>Small patterns oscillate with very long periods.</source>
        <translation>Kleine Muster oszillieren mit sehr langen Perioden.</translation>
    </message>
    <message>
        <source>DryLife</source>
        <translation>DryLife</translation>
    </message>
    <message>
        <source>Looks like Life, but large soups never calm down.</source>
        <translation>Sieht aus wie Life, doch große Ursuppen kommen nie zur Ruhe.</translation>
    </message>
    <message>
        <source>Pedestrian Life</source>
        <translation>Pedestrian Life</translation>
    </message>
    <message>
        <source>Close to Life, with spaceships of its own that move obliquely.</source>
        <translation>Nah an Life, mit eigenen Raumschiffen, die schräg fliegen.</translation>
    </message>
    <message>
        <source>Amoeba</source>
        <translation>Amöbe</translation>
    </message>
    <message>
        <source>Chaotic blobs, balanced between growing and shrinking.</source>
        <translation>Chaotische Klumpen im Gleichgewicht zwischen Wachsen und Schrumpfen.</translation>
    </message>
    <message>
        <source>Assimilation</source>
        <translation>Assimilation</translation>
    </message>
    <message>
        <source>Blobs harden into lasting diamonds.</source>
        <translation>Klumpen erstarren zu dauerhaften Rauten.</translation>
    </message>
    <message>
        <source>Coagulations</source>
        <translation>Gerinnung</translation>
    </message>
    <message>
        <source>Spreading chaos that leaves solid clots behind.</source>
        <translation>Wucherndes Chaos, das feste Gerinnsel hinterlässt.</translation>
    </message>
    <message>
        <source>Gnarl</source>
        <translation>Gnarl</translation>
    </message>
    <message>
        <source>A single cell grows into intricate squares.</source>
        <translation>Eine einzelne Zelle wächst zu verschlungenen Quadraten.</translation>
    </message>
    <message>
        <source>Serviettes</source>
        <translation>Servietten</translation>
    </message>
    <message>
        <source>Small symmetric seeds grow into lace.</source>
        <translation>Kleine symmetrische Keime wachsen zu Spitzendeckchen.</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>Blots that spread for a while and then dry.</source>
        <translation>Kleckse, die sich eine Weile ausbreiten und dann trocknen.</translation>
    </message>
    <message>
        <source>Walled Cities</source>
        <translation>Ummauerte Städte</translation>
    </message>
    <message>
        <source>Busy towns inside still walls.</source>
        <translation>Geschäftige Städte hinter stillen Mauern.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Each cell joins the local majority, and the map soon freezes.</source>
        <translation>Jede Zelle folgt der örtlichen Mehrheit, und die Karte erstarrt bald.</translation>
    </message>
    <message>
        <source>AntiLife</source>
        <translation>AntiLife</translation>
    </message>
    <message>
        <source>Life with live and dead exchanged; the cells shown are the holes.</source>
        <translation>Life mit vertauschtem Leben und Tod; die gezeigten Zellen sind die Löcher.</translation>
    </message>
    <message>
        <source>tlife</source>
        <translation>tlife</translation>
    </message>
    <message>
        <source>A cousin of Life in which the T-tetromino is a spaceship.</source>
        <translation>Ein Verwandter von Life, in dem das T-Tetromino ein Raumschiff ist.</translation>
    </message>
    <message>
        <source>Just Friends</source>
        <translation>Just Friends</translation>
    </message>
    <message>
        <source>Two parents give birth, unless they stand side by side.</source>
        <translation>Zwei Eltern bekommen Nachwuchs, außer sie stehen nebeneinander.</translation>
    </message>
    <message>
        <source>Hexagonal Life</source>
        <translation>Hexagonales Life</translation>
    </message>
    <message>
        <source>On a honeycomb, soups thin out into small spinning oscillators.</source>
        <translation>Auf Waben dünnen Ursuppen zu kleinen kreiselnden Oszillatoren aus.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>A single cell grows into a six-sided crystal.</source>
        <translation>Eine einzelne Zelle wächst zu einem sechseckigen Kristall.</translation>
    </message>
    <message>
        <source>Diamond Lace</source>
        <translation>Rautenspitze</translation>
    </message>
    <message>
        <source>With four neighbours, single cells grow into patterned diamonds.</source>
        <translation>Mit vier Nachbarn wachsen einzelne Zellen zu gemusterten Rauten.</translation>
    </message>
    <message>
        <source>Rule 30</source>
        <translation>Regel 30</translation>
    </message>
    <message>
        <source>One-dimensional: a triangle of chaos hangs from each cell.</source>
        <translation>Eindimensional: An jeder Zelle hängt ein Dreieck aus Chaos.</translation>
    </message>
    <message>
        <source>Rule 90</source>
        <translation>Regel 90</translation>
    </message>
    <message>
        <source>One-dimensional: each cell draws a Sierpiński triangle.</source>
        <translation>Eindimensional: Jede Zelle zeichnet ein Sierpiński-Dreieck.</translation>
    </message>
    <message>
        <source>Rule 110</source>
        <translation>Regel 110</translation>
    </message>
    <message>
        <source>One-dimensional, and able to compute anything.</source>
        <translation>Eindimensional und fähig, alles zu berechnen.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain</source>
        <translation>Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>Cells fire and then rest; nearly everything flies.</source>
        <translation>Zellen feuern und ruhen dann; fast alles fliegt.</translation>
    </message>
    <message>
        <source>Star Wars</source>
        <translation>Star Wars</translation>
    </message>
    <message>
        <source>Fleets of ships stream between fortresses.</source>
        <translation>Flotten von Schiffen strömen zwischen Festungen.</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>Frösche</translation>
    </message>
    <message>
        <source>Small shapes hop about and collide.</source>
        <translation>Kleine Formen hüpfen umher und stoßen zusammen.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Bursts with long, fading tails.</source>
        <translation>Explosionen mit langen, verblassenden Schweifen.</translation>
    </message>
    <message>
        <source>Bombers</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Fast ships that drop long trails.</source>
        <translation>Schnelle Schiffe, die lange Spuren ziehen.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Thick flows with a glowing crust.</source>
        <translation>Zähe Ströme mit glühender Kruste.</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Spiralen</translation>
    </message>
    <message>
        <source>Waves curl up around their loose ends.</source>
        <translation>Wellen rollen sich um ihre losen Enden ein.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Slow fronts that wind into whirlpools.</source>
        <translation>Langsame Fronten, die sich zu Strudeln winden.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>Ships build straight walls and run along them.</source>
        <translation>Schiffe bauen gerade Mauern und laufen daran entlang.</translation>
    </message>
    <message>
        <source>Bosco&apos;s Rule</source>
        <translation>Boscos Regel</translation>
    </message>
    <message>
        <source>Range 5: round, hollow bugs crawl about.</source>
        <translation>Reichweite 5: Runde, hohle Käfer krabbeln umher.</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>Range 7: blobs grow with a waffled surface.</source>
        <translation>Reichweite 7: Klumpen wachsen mit gewaffelter Oberfläche.</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Range 8: pulsing discs that look like planets.</source>
        <translation>Reichweite 8: pulsierende Scheiben, die wie Planeten aussehen.</translation>
    </message>
    <message>
        <source>Majorly</source>
        <translation>Majorly</translation>
    </message>
    <message>
        <source>Range 7: a vote that leaves smooth continents.</source>
        <translation>Reichweite 7: eine Abstimmung, die glatte Kontinente hinterlässt.</translation>
    </message>
    <message>
        <source>Life as a Kernel</source>
        <translation>Life als Faltungskern</translation>
    </message>
    <message>
        <source>Life written as an image filter, with weights that you can change.</source>
        <translation>Life als Bildfilter geschrieben, mit veränderbaren Gewichten.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>Gospers Gleiterkanone</translation>
    </message>
    <message>
        <source>Guns and growth</source>
        <translation>Kanonen und Wachstum</translation>
    </message>
    <message>
        <source>Sends out a glider every 30 generations, which proved that a pattern can grow for ever.</source>
        <translation>Sendet alle 30 Generationen einen Gleiter aus und bewies so, dass ein Muster ewig wachsen kann.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Simkins Gleiterkanone</translation>
    </message>
    <message>
        <source>Blocks pass a flame round a loop, and a glider leaves every 120 generations.</source>
        <translation>Blöcke reichen eine Flamme im Kreis herum, und alle 120 Generationen startet ein Gleiter.</translation>
    </message>
    <message>
        <source>Ten-cell infinite growth</source>
        <translation>Endloses Wachstum aus zehn Zellen</translation>
    </message>
    <message>
        <source>Ten cells become an engine that lays eight blocks every 288 generations.</source>
        <translation>Zehn Zellen werden zu einer Maschine, die alle 288 Generationen acht Blöcke legt.</translation>
    </message>
    <message>
        <source>Five-by-five infinite growth</source>
        <translation>Endloses Wachstum aus 5×5</translation>
    </message>
    <message>
        <source>The same block-laying engine, from a seed that fits in a 5×5 square.</source>
        <translation>Dieselbe Blöcke legende Maschine, aus einem Keim, der in ein 5×5-Quadrat passt.</translation>
    </message>
    <message>
        <source>One-row infinite growth</source>
        <translation>Endloses Wachstum aus einer Zeile</translation>
    </message>
    <message>
        <source>A single row that launches two block-laying engines.</source>
        <translation>Eine einzige Zeile, die zwei Blöcke legende Maschinen startet.</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>The smallest spaceship: one cell diagonally every 4 generations.</source>
        <translation>Das kleinste Raumschiff: alle 4 Generationen eine Zelle diagonal.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Leichtes Raumschiff</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at half the speed of light.</source>
        <translation>Das kleinste Schiff, das geradeaus fliegt, mit halber Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Mittleres Raumschiff</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, with a spark beneath it.</source>
        <translation>Eine Zelle länger als das leichte, mit einem Funken darunter.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Schweres Raumschiff</translation>
    </message>
    <message>
        <source>The longest of the family that can fly without an escort.</source>
        <translation>Das längste der Familie, das ohne Eskorte fliegen kann.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Loafer</translation>
    </message>
    <message>
        <source>Pushes a loaf along, one cell every 7 generations.</source>
        <translation>Schiebt einen Laib vor sich her, alle 7 Generationen eine Zelle.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>Copperhead</translation>
    </message>
    <message>
        <source>Small and slow, at one cell in 10 generations, and overlooked for decades.</source>
        <translation>Klein und langsam, eine Zelle in 10 Generationen, und jahrzehntelang übersehen.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>Covers two cells in every 7 generations.</source>
        <translation>Legt alle 7 Generationen zwei Zellen zurück.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Schick-Maschine</translation>
    </message>
    <message>
        <source>Two ships tow a flame that flares every 12 generations.</source>
        <translation>Zwei Schiffe schleppen eine Flamme, die alle 12 Generationen auflodert.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>Kanadagans</translation>
    </message>
    <message>
        <source>A glider that pulls a long body behind it.</source>
        <translation>Ein Gleiter, der einen langen Körper hinter sich herzieht.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>An arrowhead that moves one cell in 3 generations.</source>
        <translation>Eine Pfeilspitze, die in 3 Generationen eine Zelle vorrückt.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-Pentomino</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>Langlebige</translation>
    </message>
    <message>
        <source>Five cells that take 1,103 generations to settle, and throw off six gliders.</source>
        <translation>Fünf Zellen, die erst nach 1.103 Generationen zur Ruhe kommen und sechs Gleiter aussenden.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>Seven cells that grow for 5,206 generations.</source>
        <translation>Sieben Zellen, die 5.206 Generationen lang wachsen.</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>Diehard</translation>
    </message>
    <message>
        <source>Struggles on for 130 generations, and leaves nothing.</source>
        <translation>Kämpft 130 Generationen lang und hinterlässt nichts.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B-Heptomino</translation>
    </message>
    <message>
        <source>Surges forward, and settles after 148 generations.</source>
        <translation>Stürmt vorwärts und kommt nach 148 Generationen zur Ruhe.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>Pi-Heptomino</translation>
    </message>
    <message>
        <source>A symmetric blast that lasts 173 generations.</source>
        <translation>Eine symmetrische Explosion, die 173 Generationen dauert.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>The signal in most Life circuits; left alone, it settles after 128 generations.</source>
        <translation>Das Signal der meisten Life-Schaltungen; allein kommt es nach 128 Generationen zur Ruhe.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Donnervogel</translation>
    </message>
    <message>
        <source>Two short bars that spread their wings for about 240 generations.</source>
        <translation>Zwei kurze Balken, die etwa 240 Generationen lang ihre Flügel ausbreiten.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Jahrhundert</translation>
    </message>
    <message>
        <source>Six cells that last just over a hundred generations: 103.</source>
        <translation>Sechs Zellen, die gut hundert Generationen durchhalten: 103.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Nine cells that breed for 17,331 generations.</source>
        <translation>Neun Zellen, die sich 17.331 Generationen lang vermehren.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <translation>Häschen</translation>
    </message>
    <message>
        <source>Joins the path of Rabbits one generation late, and lasts 17,332.</source>
        <translation>Folgt dem Weg der Kaninchen eine Generation später und hält 17.332 durch.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Three cells that swing between a row and a column.</source>
        <translation>Drei Zellen, die zwischen Zeile und Spalte wechseln.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Kröte</translation>
    </message>
    <message>
        <source>Two offset rows that puff out and back in.</source>
        <translation>Zwei versetzte Zeilen, die sich aufblähen und zusammenziehen.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Leuchtfeuer</translation>
    </message>
    <message>
        <source>Two blocks whose inner corners flash.</source>
        <translation>Zwei Blöcke, deren innere Ecken blinken.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round a centre.</source>
        <translation>Sechs Zellen, die um eine Mitte zu ticken scheinen.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>Bipol</translation>
    </message>
    <message>
        <source>The shortest barber pole.</source>
        <translation>Der kürzeste Barbierstab.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Large and symmetric, with period 3, yet it turns up in soups by itself.</source>
        <translation>Groß und symmetrisch, mit Periode 3, und entsteht doch von selbst in Ursuppen.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Caterer</translation>
    </message>
    <message>
        <source>Period 3 from only twelve cells.</source>
        <translation>Periode 3 aus nur zwölf Zellen.</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Marmelade</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 3 beside it.</source>
        <translation>Ein Laib mit einer Flamme der Periode 3 daneben.</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>Schimmel</translation>
    </message>
    <message>
        <source>A loaf with a flame of period 4 beside it.</source>
        <translation>Ein Laib mit einer Flamme der Periode 4 daneben.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>Twelve cells that flip over and back in 4 generations.</source>
        <translation>Zwölf Zellen, die in 4 Generationen hin- und zurückklappen.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Three cells turn a full circle inside a frame in 4 generations.</source>
        <translation>Drei Zellen drehen sich in einem Rahmen in 4 Generationen einmal im Kreis.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>Oktagon 2</translation>
    </message>
    <message>
        <source>A ring that folds in and opens again every 5 generations.</source>
        <translation>Ein Ring, der sich alle 5 Generationen einfaltet und wieder öffnet.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>Fumarole</translation>
    </message>
    <message>
        <source>Puffs out a spark every 5 generations.</source>
        <translation>Stößt alle 5 Generationen einen Funken aus.</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks keep eating what grows between them; period 6.</source>
        <translation>Zwei Blöcke fressen immer wieder, was zwischen ihnen wächst; Periode 6.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Two squares that swell and shrink in 8 generations.</source>
        <translation>Zwei Quadrate, die in 8 Generationen anschwellen und schrumpfen.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Koks Galaxie</translation>
    </message>
    <message>
        <source>Four arms that whirl with period 8.</source>
        <translation>Vier Arme, die mit Periode 8 wirbeln.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Tümmler</translation>
    </message>
    <message>
        <source>Turns itself upside down and back in 14 generations.</source>
        <translation>Stellt sich in 14 Generationen auf den Kopf und wieder zurück.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>Pentadekathlon</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes; period 15.</source>
        <translation>Was aus einer Reihe von zehn Zellen wird; Periode 15.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>Bienenkönigin-Shuttle</translation>
    </message>
    <message>
        <source>Flies to and fro between two blocks with period 30; the heart of the Gosper gun.</source>
        <translation>Pendelt mit Periode 30 zwischen zwei Blöcken; das Herz von Gospers Kanone.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>Zwillingsbienen-Shuttle</translation>
    </message>
    <message>
        <source>Two flames that cross and return in 46 generations.</source>
        <translation>Zwei Flammen, die in 46 Generationen hin- und zurücklaufen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>The commonest still life.</source>
        <translation>Das häufigste Stillleben.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>The second commonest still life, often found in fours.</source>
        <translation>Das zweithäufigste Stillleben, oft zu viert anzutreffen.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Laib</translation>
    </message>
    <message>
        <source>A rounded wedge of seven cells.</source>
        <translation>Ein abgerundeter Keil aus sieben Zellen.</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>The only still life with five cells.</source>
        <translation>Das einzige Stillleben mit fünf Zellen.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>A boat with a second pointed end.</source>
        <translation>Ein Boot mit einem zweiten spitzen Ende.</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>Wanne</translation>
    </message>
    <message>
        <source>Four cells round an empty one.</source>
        <translation>Vier Zellen um eine leere herum.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>A ring of eight cells.</source>
        <translation>Ein Ring aus acht Zellen.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>Langes Boot</translation>
    </message>
    <message>
        <source>A boat stretched along its diagonal.</source>
        <translation>Ein diagonal gestrecktes Boot.</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Kahn</translation>
    </message>
    <message>
        <source>A tub stretched along its diagonal.</source>
        <translation>Eine diagonal gestreckte Wanne.</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>Ein schräger Ring aus acht Zellen.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>Fresser 1</translation>
    </message>
    <message>
        <source>Swallows a glider and mends itself.</source>
        <translation>Verschluckt einen Gleiter und heilt sich selbst.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>Langer Kahn</translation>
    </message>
    <message>
        <source>A barge stretched once more.</source>
        <translation>Ein noch einmal gestreckter Kahn.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>Flugzeugträger</translation>
    </message>
    <message>
        <source>Two corners that hold each other still.</source>
        <translation>Zwei Ecken, die einander festhalten.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>The narrowest still life, two cells high.</source>
        <translation>Das schmalste Stillleben, zwei Zellen hoch.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>Schiffspaar</translation>
    </message>
    <message>
        <source>Two ships joined at their tips.</source>
        <translation>Zwei an den Spitzen verbundene Schiffe.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>Bootspaar</translation>
    </message>
    <message>
        <source>Two boats joined at their tips.</source>
        <translation>Zwei an den Spitzen verbundene Boote.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>Halbe Bäckerei</translation>
    </message>
    <message>
        <source>Two loaves back to back.</source>
        <translation>Zwei Laibe Rücken an Rücken.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>Langes Schiff</translation>
    </message>
    <message>
        <source>A ship stretched along its diagonal.</source>
        <translation>Ein diagonal gestrecktes Schiff.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>HighLife-Replikator</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>After 12 generations there are two of it.</source>
        <translation>Nach 12 Generationen gibt es ihn zweimal.</translation>
    </message>
    <message>
        <source>tlife T</source>
        <translation>tlife-T</translation>
    </message>
    <message>
        <source>In tlife this shape flies, one cell every 5 generations.</source>
        <translation>In tlife fliegt diese Form, alle 5 Generationen eine Zelle.</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <translation>Seeds-Mond</translation>
    </message>
    <message>
        <source>Dies and is reborn one cell further on, every generation.</source>
        <translation>Stirbt in jeder Generation und wird eine Zelle weiter wiedergeboren.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <translation>Schiff aus Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>Two firing cells with two resting ones behind them, at the speed of light.</source>
        <translation>Zwei feuernde Zellen mit zwei ruhenden dahinter, mit Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Star Wars fighter</source>
        <translation>Star-Wars-Jäger</translation>
    </message>
    <message>
        <source>The commonest ship in Star Wars, at the speed of light.</source>
        <translation>Das häufigste Schiff in Star Wars, mit Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <translation>Boscos Käfer</translation>
    </message>
    <message>
        <source>A hollow blob that crawls out of soups in Bosco&apos;s Rule, five cells every 6 generations.</source>
        <translation>Ein hohler Klumpen, der in Boscos Regel aus Ursuppen krabbelt, alle 6 Generationen fünf Zellen.</translation>
    </message>
    <message>
        <source>Hexagonal flipper</source>
        <translation>Hexagonaler Flipper</translation>
    </message>
    <message>
        <source>On the honeycomb, two neighbours give way to the two that they share, and back.</source>
        <translation>Auf den Waben weichen zwei Nachbarn ihren beiden gemeinsamen Nachbarn, und umgekehrt.</translation>
    </message>
    <message>
        <source>Sierpiński triangle</source>
        <translation>Sierpiński-Dreieck</translation>
    </message>
    <message>
        <source>One cell under Rule 90; its first 64 rows hold 729 cells.</source>
        <translation>Eine Zelle unter Regel 90; die ersten 64 Zeilen enthalten 729 Zellen.</translation>
    </message>
    <message>
        <source>Parity diamond</source>
        <translation>Paritätsraute</translation>
    </message>
    <message>
        <source>With four neighbours, one cell becomes four copies at each power of two.</source>
        <translation>Mit vier Nachbarn wird eine Zelle bei jeder Zweierpotenz zu vier Kopien.</translation>
    </message>
    <message>
        <source>Rainbow Patches</source>
        <translation>Regenbogenflecken</translation>
    </message>
    <message>
        <source>Classic Rainbow</source>
        <translation>Klassischer Regenbogen</translation>
    </message>
    <message>
        <source>2x2 with Long Trails</source>
        <translation>2x2 mit langen Spuren</translation>
    </message>
    <message>
        <source>HighLife Replicator</source>
        <translation>HighLife-Replikator</translation>
    </message>
    <message>
        <source>Immigration</source>
        <translation>Immigration</translation>
    </message>
    <message>
        <source>QuadLife</source>
        <translation>QuadLife</translation>
    </message>
    <message>
        <source>Strobe without the Strobing</source>
        <translation>Stroboskop ohne Flackern</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Duo</source>
        <translation>Duo</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastell</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Ink, for light backgrounds</source>
        <translation>Tinte, für helle Hintergründe</translation>
    </message>
    <message>
        <source>One Birth</source>
        <translation>Eine Geburt</translation>
    </message>
    <message>
        <source>Scattered colours, and how soon averaging blends them.</source>
        <translation>Verstreute Farben, und wie bald der Mittelwert sie vermischt.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Kaleidoskop</translation>
    </message>
    <message>
        <source>One eighth of a soup, mirrored.</source>
        <translation>Ein Achtel einer Ursuppe, gespiegelt.</translation>
    </message>
    <message>
        <source>Blocks within blocks, over the ghosts of their past.</source>
        <translation>Blöcke in Blöcken, über den Geistern ihrer Vergangenheit.</translation>
    </message>
    <message>
        <source>Corridors in ink, which grow from a few seeds and keep their colours.</source>
        <translation>Gänge aus Tinte, die aus wenigen Keimen wachsen und ihre Farben behalten.</translation>
    </message>
    <message>
        <source>Twelve cells that copy themselves for ever, five times over.</source>
        <translation>Zwölf Zellen, die sich ewig kopieren, und das fünfmal.</translation>
    </message>
    <message>
        <source>Continents rise, and their coasts never rest.</source>
        <translation>Kontinente entstehen, und ihre Küsten ruhen nie.</translation>
    </message>
    <message>
        <source>Watercolour</source>
        <translation>Aquarell</translation>
    </message>
    <message>
        <source>A crowd that never settles, so its colours keep flowing.</source>
        <translation>Ein Gedränge, das nie zur Ruhe kommt, sodass seine Farben weiterfließen.</translation>
    </message>
    <message>
        <source>Four teams. Three different parents give the fourth.</source>
        <translation>Vier Teams. Drei verschiedene Eltern ergeben das vierte.</translation>
    </message>
    <message>
        <source>Every cell fires once and rests, so everything flies.</source>
        <translation>Jede Zelle feuert einmal und ruht, darum fliegt alles.</translation>
    </message>
    <message>
        <source>Fortresses, and the fleets between them.</source>
        <translation>Festungen, und die Flotten dazwischen.</translation>
    </message>
    <message>
        <source>A few sparks, and rings that fade slowly.</source>
        <translation>Ein paar Funken, und Ringe, die langsam verblassen.</translation>
    </message>
    <message>
        <source>Each cell feels 120 others, and soft bugs crawl about.</source>
        <translation>Jede Zelle spürt 120 andere, und weiche Käfer krabbeln umher.</translation>
    </message>
    <message>
        <source>Two small changes to Life, and a new zoo.</source>
        <translation>Zwei kleine Änderungen an Life, und ein neuer Zoo.</translation>
    </message>
    <message>
        <source>Crystals of hexagons, banded by their age.</source>
        <translation>Kristalle aus Sechsecken, nach Alter gebändert.</translation>
    </message>
    <message>
        <source>Four neighbours weave a cloth.</source>
        <translation>Vier Nachbarn weben ein Tuch.</translation>
    </message>
    <message>
        <source>One row at a time, a triangle made of triangles.</source>
        <translation>Zeile für Zeile ein Dreieck aus Dreiecken.</translation>
    </message>
    <message>
        <source>Empty space flashes in this rule, so only the difference is drawn.</source>
        <translation>In dieser Regel blinkt der leere Raum, darum wird nur der Unterschied gezeichnet.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Four teams</source>
        <translation>Vier Teams</translation>
    </message>
    <message>
        <source>Poster, for light backgrounds</source>
        <translation>Plakat, für helle Hintergründe</translation>
    </message>
    <message>
        <source>LeapLife</source>
        <translation>LeapLife</translation>
    </message>
    <message>
        <source>Life with two exceptions, and a small ship that moves like a knight.</source>
        <translation>Life mit zwei Ausnahmen und einem kleinen Schiff, das wie ein Springer zieht.</translation>
    </message>
    <message>
        <source>Conway++</source>
        <translation>Conway++</translation>
    </message>
    <message>
        <source>Life, in which four neighbours at the corners also keep a cell alive.</source>
        <translation>Life, in dem auch vier Nachbarn an den Ecken eine Zelle am Leben halten.</translation>
    </message>
    <message>
        <source>Conway--</source>
        <translation>Conway--</translation>
    </message>
    <message>
        <source>Life, in which some pairs of neighbours do not keep a cell alive.</source>
        <translation>Life, in dem manche Nachbarpaare eine Zelle nicht am Leben halten.</translation>
    </message>
    <message>
        <source>EightLife</source>
        <translation>EightLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded cell survives.</source>
        <translation>Life, in dem eine ganz umringte Zelle überlebt.</translation>
    </message>
    <message>
        <source>HoneyLife</source>
        <translation>HoneyLife</translation>
    </message>
    <message>
        <source>Life, in which a fully surrounded place is always alive next.</source>
        <translation>Life, in dem ein ganz umringter Platz danach immer lebt.</translation>
    </message>
    <message>
        <source>DotLife</source>
        <translation>DotLife</translation>
    </message>
    <message>
        <source>Life, in which a lone cell survives.</source>
        <translation>Life, in dem eine einzelne Zelle überlebt.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Flock</translation>
    </message>
    <message>
        <source>Soups soon settle into pairs of cells.</source>
        <translation>Ursuppen zerfallen bald in Zellpaare.</translation>
    </message>
    <message>
        <source>Live Free or Die</source>
        <translation>Live Free or Die</translation>
    </message>
    <message>
        <source>Only a cell with no neighbours survives.</source>
        <translation>Nur eine Zelle ohne Nachbarn überlebt.</translation>
    </message>
    <message>
        <source>Faders</source>
        <translation>Faders</translation>
    </message>
    <message>
        <source>Fronts that leave long, fading wakes.</source>
        <translation>Fronten, die lange, verblassende Spuren ziehen.</translation>
    </message>
    <message>
        <source>WireWorld</source>
        <translation>WireWorld</translation>
    </message>
    <message>
        <source>Electrons run along wires: a head becomes a tail and then wire, and wire beside one or two heads becomes a head.</source>
        <translation>Elektronen laufen durch Drähte: Ein Kopf wird zum Schweif und dann zu Draht, und Draht neben einem oder zwei Köpfen wird zum Kopf.</translation>
    </message>
    <message>
        <source>Langton&apos;s Ant</source>
        <translation>Langtons Ameise</translation>
    </message>
    <message>
        <source>An ant turns right on an empty cell and left on its trail, flips the cell, and steps on.</source>
        <translation>Eine Ameise dreht sich auf einer leeren Zelle nach rechts und auf ihrer Spur nach links, kehrt die Zelle um und geht weiter.</translation>
    </message>
    <message>
        <source>JvN29</source>
        <translation>JvN29</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, in which lines carry signals that build and remove cells.</source>
        <translation>Von Neumanns Regel, in der Leitungen Signale tragen, die Zellen bauen und entfernen.</translation>
    </message>
    <message>
        <source>Nobili32</source>
        <translation>Nobili32</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with junctions at which signals can cross.</source>
        <translation>Von Neumanns Regel mit Knoten, an denen sich Signale kreuzen können.</translation>
    </message>
    <message>
        <source>Hutton32</source>
        <translation>Hutton32</translation>
    </message>
    <message>
        <source>Nobili&apos;s rule, with arms that build in fewer steps.</source>
        <translation>Nobilis Regel mit Armen, die in weniger Schritten bauen.</translation>
    </message>
    <message>
        <source>WireWorld blender</source>
        <translation>WireWorld-Mischer</translation>
    </message>
    <message>
        <source>Eight clocks of period 6 send signals that meet in pairs, and blend.</source>
        <translation>Acht Taktgeber der Periode 6 senden Signale, die sich paarweise treffen und mischen.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Langtons Ameise</translation>
    </message>
    <message>
        <source>After some 10,000 steps of chaos it builds a road, 12 cells every 104 steps.</source>
        <translation>Nach rund 10.000 Schritten Chaos baut sie eine Straße, 12 Zellen alle 104 Schritte.</translation>
    </message>
    <message>
        <source>Marked gun</source>
        <translation>Markierte Kanone</translation>
    </message>
    <message>
        <source>A gun of period 30 in LifeHistory: its blocks are marked, its gliders cross a red line, and a boundary stops them.</source>
        <translation>Eine Kanone der Periode 30 in LifeHistory: Ihre Blöcke sind markiert, ihre Gleiter kreuzen eine rote Linie, und eine Grenze hält sie auf.</translation>
    </message>
    <message>
        <source>Coloured WireWorld</source>
        <translation>Buntes WireWorld</translation>
    </message>
    <message>
        <source>Each clock&apos;s signals carry its colour, and blend where wires meet.</source>
        <translation>Die Signale jedes Taktgebers tragen seine Farbe und mischen sich, wo Drähte zusammenlaufen.</translation>
    </message>
    <message>
        <source>Langton&apos;s Ants</source>
        <translation>Langtons Ameisen</translation>
    </message>
    <message>
        <source>Six ants, each with its own colour, wander into each other&apos;s trails.</source>
        <translation>Sechs Ameisen, jede mit eigener Farbe, geraten in die Spuren der anderen.</translation>
    </message>
    <message>
        <source>Marked History</source>
        <translation>Markierter Verlauf</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Parts for building</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>A still reflector that turns a glider by a right angle. One is on its way in.</source>
        <translation>Ein ruhender Reflektor, der einen Gleiter im rechten Winkel ablenkt. Einer ist schon unterwegs.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>Fresser 2</translation>
    </message>
    <message>
        <source>It swallows gliders on any of four neighbouring lanes.</source>
        <translation>Er verschluckt Gleiter auf jeder von vier benachbarten Bahnen.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>Fresser 3</translation>
    </message>
    <message>
        <source>Its loaf bites, is flipped over, and is flipped back.</source>
        <translation>Sein Laib beißt zu, wird umgeklappt und wieder zurückgeklappt.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>Fresser 5</translation>
    </message>
    <message>
        <source>A block and a tub with a tail, which take gliders from two directions.</source>
        <translation>Ein Block und eine Wanne mit Schwanz, die Gleiter aus zwei Richtungen annehmen.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee shuttle of period 30, whose spark can turn a glider.</source>
        <translation>Ein Bienenkönigin-Shuttle der Periode 30, dessen Funke einen Gleiter ablenken kann.</translation>
    </message>
    <message>
        <source>R64 conduit</source>
        <translation>R64-Leitung</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 64 generations, turned to the right.</source>
        <translation>Sie gibt einen Herschel in 64 Generationen weiter, nach rechts gedreht.</translation>
    </message>
    <message>
        <source>Fx77 conduit</source>
        <translation>Fx77-Leitung</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 77 generations, flipped.</source>
        <translation>Sie gibt einen Herschel in 77 Generationen weiter, gespiegelt.</translation>
    </message>
    <message>
        <source>L112 conduit</source>
        <translation>L112-Leitung</translation>
    </message>
    <message>
        <source>It passes a Herschel on in 112 generations, turned to the left.</source>
        <translation>Sie gibt einen Herschel in 112 Generationen weiter, nach links gedreht.</translation>
    </message>
    <message>
        <source>Blinker puffer</source>
        <translation>Blinker-Puffer</translation>
    </message>
    <message>
        <source>It flies at half the speed of light, and leaves a blinker every 8 generations.</source>
        <translation>Er fliegt mit halber Lichtgeschwindigkeit und hinterlässt alle 8 Generationen einen Blinker.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>Weltraumrechen</translation>
    </message>
    <message>
        <source>A moving gun: it sends a glider forwards every 20 generations.</source>
        <translation>Eine fliegende Kanone: Sie schickt alle 20 Generationen einen Gleiter nach vorn.</translation>
    </message>
    <message>
        <source>Block from 2 gliders</source>
        <translation>Block aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Glider syntheses</source>
        <translation>Gleitersynthesen</translation>
    </message>
    <message>
        <source>Two gliders meet, and leave this and nothing else.</source>
        <translation>Zwei Gleiter treffen sich und hinterlassen dies und sonst nichts.</translation>
    </message>
    <message>
        <source>Blinker from 2 gliders</source>
        <translation>Blinker aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Kickback</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Two gliders meet, and only one comes away.</source>
        <translation>Zwei Gleiter treffen sich, und nur einer kommt davon.</translation>
    </message>
    <message>
        <source>Pond from 2 gliders</source>
        <translation>Teich aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Loaf from 2 gliders</source>
        <translation>Laib aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Beehive from 2 gliders</source>
        <translation>Bienenstock aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Boat from 2 gliders</source>
        <translation>Boot aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Eater 1 from 2 gliders</source>
        <translation>Fresser 1 aus 2 Gleitern</translation>
    </message>
    <message>
        <source>Tub from 3 gliders</source>
        <translation>Wanne aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Three gliders meet, and leave this and nothing else.</source>
        <translation>Drei Gleiter treffen sich und hinterlassen dies und sonst nichts.</translation>
    </message>
    <message>
        <source>Ship from 3 gliders</source>
        <translation>Schiff aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Toad from 3 gliders</source>
        <translation>Kröte aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Pulsar from 3 gliders</source>
        <translation>Pulsar aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Beacon from 3 gliders</source>
        <translation>Leuchtfeuer aus 3 Gleitern</translation>
    </message>
    <message>
        <source>LWSS from 3 gliders</source>
        <translation>LWSS aus 3 Gleitern</translation>
    </message>
    <message>
        <source>HWSS from 3 gliders</source>
        <translation>HWSS aus 3 Gleitern</translation>
    </message>
    <message>
        <source>MWSS from 3 gliders</source>
        <translation>MWSS aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Pentadecathlon from 3 gliders</source>
        <translation>Pentadekathlon aus 3 Gleitern</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Each cell joins its neighbours&apos; majority, and changes sides in a tie.</source>
        <translation>Jede Zelle folgt der Mehrheit ihrer Nachbarn und wechselt bei Gleichstand die Seite.</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Bugs</translation>
    </message>
    <message>
        <source>Crowded cells survive, and soups swell into ragged blots.</source>
        <translation>Dicht umringte Zellen überleben, und Suppen schwellen zu zerfransten Flecken an.</translation>
    </message>
    <message>
        <source>HexLife</source>
        <translation>HexLife</translation>
    </message>
    <message>
        <source>On a honeycomb, a cell is born beside three neighbours in a row.</source>
        <translation>Auf einer Wabe wird eine Zelle neben drei aneinandergrenzenden Nachbarn geboren.</translation>
    </message>
    <message>
        <source>Hex Life</source>
        <translation>Hex Life</translation>
    </message>
    <message>
        <source>On a honeycomb, the arrangement of the neighbours decides.</source>
        <translation>Auf einer Wabe entscheidet die Anordnung der Nachbarn.</translation>
    </message>
    <message>
        <source>Life itself, sown afresh as it runs. Where patches meet, their children mix.</source>
        <translation>Life selbst, im Lauf frisch besät. Wo Flecken sich treffen, mischen sich ihre Kinder.</translation>
    </message>
    <message>
        <source>Seven cells paint the screen, each birth a little further round the rainbow.</source>
        <translation>Sieben Zellen bemalen den Bildschirm, jede Geburt ein Stück weiter im Regenbogen.</translation>
    </message>
    <message>
        <source>Two teams, and the land that each has held. A newborn joins the majority of its parents.</source>
        <translation>Zwei Teams und ihr Land. Ein Neugeborenes folgt der Mehrheit seiner Eltern.</translation>
    </message>
    <message>
        <source>Under LifeHistory the rule itself remembers where cells have lived, and in what colour.</source>
        <translation>Bei LifeHistory merkt sich die Regel selbst, wo Zellen lebten und in welcher Farbe.</translation>
    </message>
    <message>
        <source>Life&apos;s Rule</source>
        <translation>Die Regel von Life</translation>
    </message>
    <message>
        <source>When a cell is born, lives on or dies.</source>
        <translation>Wann eine Zelle geboren wird, weiterlebt oder stirbt.</translation>
    </message>
    <message>
        <source>This is Conway&apos;s Game of Life. Each square is alive or empty.</source>
        <translation>Das ist Conways Spiel des Lebens. Jedes Feld lebt oder ist leer.</translation>
    </message>
    <message>
        <source>Each square has 8 neighbours. The middle cell has 2 that are alive.</source>
        <translation>Jedes Feld hat 8 Nachbarn. Bei der mittleren Zelle leben 2 davon.</translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 live neighbours. With fewer or more, it dies.</source>
        <translation>Mit 2 oder 3 lebenden Nachbarn lebt eine Zelle weiter. Sonst stirbt sie.</translation>
    </message>
    <message>
        <source>In an empty square with exactly 3 live neighbours, a cell is born.</source>
        <translation>Auf einem leeren Feld mit genau 3 lebenden Nachbarn wird eine Zelle geboren.</translation>
    </message>
    <message>
        <source>Which cells will die, and where will new ones be born?</source>
        <translation>Welche Zellen sterben, und wo werden neue geboren?</translation>
    </message>
    <message>
        <source>Both ends died, the middle lived on, and two cells were born.</source>
        <translation>Beide Enden starben, die Mitte lebt weiter, und zwei Zellen wurden geboren.</translation>
    </message>
    <message>
        <source>What will the next generations look like?</source>
        <translation>Wie sehen die nächsten Generationen aus?</translation>
    </message>
    <message>
        <source>The row comes back, and flips for ever. It is called a blinker.</source>
        <translation>Die Reihe kehrt zurück und kippt ewig hin und her. Sie heißt Blinker.</translation>
    </message>
    <message>
        <source>Red, blue and white have one child.</source>
        <translation>Rot, Blau und Weiß bekommen ein Kind.</translation>
    </message>
    <message>
        <source>Here are three live cells. Where will a new one be born?</source>
        <translation>Hier leben drei Zellen. Wo wird eine neue geboren?</translation>
    </message>
    <message>
        <source>Only this square has exactly 3 live neighbours. They are the parents.</source>
        <translation>Nur dieses Feld hat genau 3 lebende Nachbarn. Sie sind die Eltern.</translation>
    </message>
    <message>
        <source>The parents are red, blue and white. What colour will the child be?</source>
        <translation>Die Eltern sind rot, blau und weiß. Welche Farbe bekommt das Kind?</translation>
    </message>
    <message>
        <source>Purple. It takes the average of its parents&apos; red, green and blue.</source>
        <translation>Violett. Es erhält den Mittelwert von Rot, Grün und Blau der Eltern.</translation>
    </message>
    <message>
        <source>Will these four colours go on mixing?</source>
        <translation>Mischen sich diese vier Farben weiter?</translation>
    </message>
    <message>
        <source>No. Nothing more is born, and a cell keeps its colour for life.</source>
        <translation>Nein. Nichts wird mehr geboren, und eine Zelle behält ihre Farbe ein Leben lang.</translation>
    </message>
    <message>
        <source>Still Lifes and Gliders</source>
        <translation>Stillleben und Gleiter</translation>
    </message>
    <message>
        <source>Some shapes stay as they are, and one walks away.</source>
        <translation>Manche Formen bleiben, wie sie sind, und eine wandert davon.</translation>
    </message>
    <message>
        <source>Which of these shapes will stay exactly as they are?</source>
        <translation>Welche dieser Formen bleiben genau so, wie sie sind?</translation>
    </message>
    <message>
        <source>A and B. They are still lifes: no cell dies, and none is born.</source>
        <translation>A und B. Es sind Stillleben: Keine Zelle stirbt, keine wird geboren.</translation>
    </message>
    <message>
        <source>The third shape has changed. Will it die out, come to rest, or go on?</source>
        <translation>Die dritte Form hat sich verändert. Stirbt sie aus, ruht sie bald, oder geht es weiter?</translation>
    </message>
    <message>
        <source>After 4 generations it has its old shape, one square right and one down.</source>
        <translation>Nach 4 Generationen hat sie ihre alte Form, ein Feld weiter rechts und eins tiefer.</translation>
    </message>
    <message>
        <source>Where will it be in generation 20?</source>
        <translation>Wo ist sie in Generation 20?</translation>
    </message>
    <message>
        <source>Five squares right and five down. It is a glider, and it never stops.</source>
        <translation>Fünf Felder weiter rechts und fünf tiefer. Es ist ein Gleiter, und er hält nie an.</translation>
    </message>
    <message>
        <source>A Glider&apos;s Colour</source>
        <translation>Die Farbe eines Gleiters</translation>
    </message>
    <message>
        <source>Where one red cell goes as a glider flies.</source>
        <translation>Wo eine rote Zelle bleibt, wenn ein Gleiter fliegt.</translation>
    </message>
    <message>
        <source>One cell of this glider is red. Where will the red be after 20 generations?</source>
        <translation>Eine Zelle dieses Gleiters ist rot. Wo ist das Rot nach 20 Generationen?</translation>
    </message>
    <message>
        <source>Each newborn mixes three parents, so the red begins to spread.</source>
        <translation>Jedes Neugeborene mischt drei Eltern, also breitet sich das Rot aus.</translation>
    </message>
    <message>
        <source>It is everywhere. All five cells now look the same purple.</source>
        <translation>Es ist überall. Alle fünf Zellen sehen jetzt gleich violett aus.</translation>
    </message>
    <message>
        <source>These gliders have one red cell each. Will they end in the same colour?</source>
        <translation>Beide Gleiter haben eine rote Zelle. Enden sie in derselben Farbe?</translation>
    </message>
    <message>
        <source>No. The left is blue again, and the right is purple. It matters which cell was red.</source>
        <translation>Nein. Der linke ist wieder blau, der rechte violett. Es zählt, welche Zelle rot war.</translation>
    </message>
    <message>
        <source>Two Inheritances</source>
        <translation>Zwei Vererbungen</translation>
    </message>
    <message>
        <source>Average and Majority, side by side.</source>
        <translation>Mittelwert und Mehrheit nebeneinander.</translation>
    </message>
    <message>
        <source>On the left, a newborn takes the average. On the right, the commonest colour.</source>
        <translation>Links erhält ein Neugeborenes den Mittelwert, rechts die häufigste Farbe.</translation>
    </message>
    <message>
        <source>The parents are two reds and a blue. What colour will each child be?</source>
        <translation>Zwei Eltern sind rot, eins ist blau. Welche Farbe bekommt jedes Kind?</translation>
    </message>
    <message>
        <source>Average makes a new colour. Majority gives red, by two to one.</source>
        <translation>Mittelwert ergibt eine neue Farbe. Mehrheit ergibt Rot, mit zwei zu eins.</translation>
    </message>
    <message>
        <source>This shape will grow. Will the same cells be alive on both sides?</source>
        <translation>Diese Form wird wachsen. Leben auf beiden Seiten dieselben Zellen?</translation>
    </message>
    <message>
        <source>Yes. Colour never decides who lives. Average blends, and Majority keeps red and blue.</source>
        <translation>Ja. Farbe entscheidet nie, wer lebt. Mittelwert mischt, Mehrheit behält Rot und Blau.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Square cells on black, and nothing else.</source>
        <translation>Quadratische Zellen auf Schwarz, sonst nichts.</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Cells that run together, with a gentle glow.</source>
        <translation>Zellen, die ineinanderfließen und sanft leuchten.</translation>
    </message>
    <message>
        <source>Tubes of pure colour in the night.</source>
        <translation>Röhren aus reiner Farbe in der Nacht.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Dots on a dark cloth, with long trails.</source>
        <translation>Punkte auf dunklem Tuch, mit langen Spuren.</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>Langzeitbelichtung</translation>
    </message>
    <message>
        <source>Every place that has been live, in its last colour.</source>
        <translation>Jeder Ort, der je lebendig war, in seiner letzten Farbe.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Buntglas</translation>
    </message>
    <message>
        <source>The whole run, in bright tiles.</source>
        <translation>Der ganze Lauf in leuchtenden Kacheln.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tusche</translation>
    </message>
    <message>
        <source>Dark strokes on paper, over a thin wash.</source>
        <translation>Dunkle Striche auf Papier, über einer zarten Lasur.</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>The whole run in a few flat inks, for print.</source>
        <translation>Der ganze Lauf in wenigen Volltonfarben, für den Druck.</translation>
    </message>
    <message>
        <source>Critters</source>
        <translation>Critters</translation>
    </message>
    <message>
        <source>Reversible blocks, from which gliders crawl.</source>
        <translation>Umkehrbare Blöcke, aus denen Gleiter kriechen.</translation>
    </message>
    <message>
        <source>Billiard Balls</source>
        <translation>Billardkugeln</translation>
    </message>
    <message>
        <source>Reversible blocks, in which balls bounce off each other.</source>
        <translation>Umkehrbare Blöcke, in denen Kugeln voneinander abprallen.</translation>
    </message>
    <message>
        <source>Cyclic Spirals</source>
        <translation>Zyklische Spiralen</translation>
    </message>
    <message>
        <source>Three states that chase each other into spirals.</source>
        <translation>Drei Zustände, die einander in Spiralen jagen.</translation>
    </message>
    <message>
        <source>Nothing is ever lost, so it runs backwards too. Try Shift+Backspace.</source>
        <translation>Nichts geht verloren, darum läuft es auch rückwärts: Umschalt+Rücktaste.</translation>
    </message>
    <message>
        <source>Balls keep their colours until they collide. Time can run backwards.</source>
        <translation>Kugeln behalten ihre Farbe bis zum Stoß. Die Zeit kann rückwärts laufen.</translation>
    </message>
    <message>
        <source>Each state eats the one before it, and noise winds itself into spirals.</source>
        <translation>Jeder Zustand frisst den vorigen, und Rauschen windet sich zu Spiralen.</translation>
    </message>
    <message>
        <source>One cell and a simple rule make rows that look random.</source>
        <translation>Eine Zelle und eine einfache Regel ergeben Zeilen, die zufällig aussehen.</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>Aus dem Chaos</translation>
    </message>
    <message>
        <source>A scatter of cells that becomes a word in four generations.</source>
        <translation>Verstreute Zellen, die in vier Generationen zu einem Wort werden.</translation>
    </message>
</context>
<context>
    <name>rainbow::Tr</name>
    <message>
        <source>%1 oblique</source>
        <translation>%1 schräg</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 orthogonal</translation>
    </message>
    <message>
        <source>A still life.</source>
        <translation>Ein Stillleben.</translation>
    </message>
    <message>
        <source>A spaceship of period %1 that moves by (%2, %3): %4.</source>
        <translation>Ein Raumschiff mit Periode %1, das sich um (%2, %3) bewegt: %4.</translation>
    </message>
    <message>
        <source>It dies at generation %1.</source>
        <translation>Es stirbt in Generation %1.</translation>
    </message>
    <message>
        <source>It settles at generation %1.</source>
        <translation>Es kommt in Generation %1 zur Ruhe.</translation>
    </message>
    <message>
        <source>Unknown: by generation %1 it has not repeated, died or settled.</source>
        <translation>Unbekannt: Bis Generation %1 hat es sich nicht wiederholt, ist nicht gestorben und nicht zur Ruhe gekommen.</translation>
    </message>
    <message>
        <source>it runs only rules of range 1</source>
        <translation>sie führt nur Regeln mit Reichweite 1 aus</translation>
    </message>
    <message>
        <source>the generation cannot pass 2^62</source>
        <translation>die Generation kann 2^62 nicht überschreiten</translation>
    </message>
    <message>
        <source>state %1 does not exist in a rule with %2 states</source>
        <translation>Zustand %1 gibt es in einer Regel mit %2 Zuständen nicht</translation>
    </message>
    <message>
        <source>the world needs more than the memory limit of %1 MB</source>
        <translation>die Welt braucht mehr als die Speichergrenze von %1 MB</translation>
    </message>
    <message>
        <source>the pattern has reached the edge of the universe, at 2^62</source>
        <translation>das Muster hat den Rand des Universums bei 2^62 erreicht</translation>
    </message>
    <message>
        <source>it runs only rules that depend on a sum of neighbours</source>
        <translation>sie führt nur Regeln aus, die von einer Summe der Nachbarn abhängen</translation>
    </message>
    <message>
        <source>the %1 engine holds at most %2 cells, dead ones included, and this world needs %3×%4</source>
        <translation>die Engine %1 fasst höchstens %2 Zellen, tote eingeschlossen, und diese Welt braucht %3×%4</translation>
    </message>
    <message>
        <source>the %1 engine cannot run %2: %3</source>
        <translation>die Engine %1 kann %2 nicht ausführen: %3</translation>
    </message>
    <message>
        <source>it runs only on an unbounded grid</source>
        <translation>sie läuft nur auf einem unbegrenzten Gitter</translation>
    </message>
    <message>
        <source>this apgcode names a pattern, but does not contain its cells</source>
        <translation>dieser apgcode benennt ein Muster, enthält aber nicht dessen Zellen</translation>
    </message>
    <message>
        <source>Rainbow Life does not read multi-state apgcodes</source>
        <translation>Rainbow Life liest keine apgcodes mit mehr als zwei Zuständen</translation>
    </message>
    <message>
        <source>the file ends in the middle of a run</source>
        <translation>die Datei endet mitten in einer Zellenfolge</translation>
    </message>
    <message>
        <source>unknown symbol “%1”</source>
        <translation>unbekanntes Zeichen „%1“</translation>
    </message>
    <message>
        <source>a file can hold only one apgcode</source>
        <translation>eine Datei kann nur einen apgcode enthalten</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a whole number written in plain digits</source>
        <translation>„%1“ in Spalte %2 ist keine ganze Zahl in einfachen Ziffern</translation>
    </message>
    <message>
        <source>“%1” is not a colour; write one such as #aa55aa</source>
        <translation>„%1“ ist keine Farbe; schreiben Sie etwa #aa55aa</translation>
    </message>
    <message>
        <source>there are two columns named %1</source>
        <translation>es gibt zwei Spalten namens %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>this row has more fields than the header</source>
        <translation>diese Zeile hat mehr Felder als die Kopfzeile</translation>
    </message>
    <message>
        <source>state %1 needs a rule with more states, and a cell list holds no rule; give one with --rule</source>
        <translation>Zustand %1 braucht eine Regel mit mehr Zuständen, und eine Zellenliste enthält keine Regel; geben Sie eine mit --rule an</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is an HTML page or other markup, not a pattern</source>
        <translation>dies ist eine HTML-Seite oder anderes Markup, kein Muster</translation>
    </message>
    <message>
        <source>this is not a pattern: it is not RLE, plaintext, Life 1.05 or 1.06, MCell, macrocell, an apgcode, or a cell list with x and y columns</source>
        <translation>dies ist kein Muster: weder RLE, Plaintext, Life 1.05 oder 1.06, MCell, Macrocell, ein apgcode noch eine Zellenliste mit den Spalten x und y</translation>
    </message>
    <message>
        <source>Golly misreads RLE with coordinates beyond ±10^9; it reads macrocell (.mc) correctly</source>
        <translation>Golly liest RLE mit Koordinaten jenseits von ±10^9 falsch; Macrocell (.mc) liest es richtig</translation>
    </message>
    <message>
        <source>this format cannot hold the colours</source>
        <translation>dieses Format kann die Farben nicht speichern</translation>
    </message>
    <message>
        <source>this format cannot hold the rule</source>
        <translation>dieses Format kann die Regel nicht speichern</translation>
    </message>
    <message>
        <source>this format cannot hold the name, author or comments</source>
        <translation>dieses Format kann Name, Autor und Kommentare nicht speichern</translation>
    </message>
    <message>
        <source>the gzip data is cut short</source>
        <translation>die gzip-Daten sind abgeschnitten</translation>
    </message>
    <message>
        <source>the gzip data is damaged: its checksum or structure is wrong</source>
        <translation>die gzip-Daten sind beschädigt: Prüfsumme oder Aufbau stimmen nicht</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>kann nicht geschrieben werden: es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is an image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>dieses Bild enthält keine gespeicherte Welt; importieren Sie es als Bild, um Zellen daraus zu machen</translation>
    </message>
    <message>
        <source>this is binary data, not a pattern</source>
        <translation>dies sind Binärdaten, kein Muster</translation>
    </message>
    <message>
        <source>the number %1 is too large: the limit is 2^62</source>
        <translation>die Zahl %1 ist zu groß: die Grenze ist 2^62</translation>
    </message>
    <message>
        <source>two coordinates expected</source>
        <translation>zwei Koordinaten erwartet</translation>
    </message>
    <message>
        <source>a leaf is larger than 8×8</source>
        <translation>ein Blatt ist größer als 8×8</translation>
    </message>
    <message>
        <source>a node is a level and four children</source>
        <translation>ein Knoten besteht aus einer Ebene und vier Kindern</translation>
    </message>
    <message>
        <source>node %1 is used before it is defined</source>
        <translation>Knoten %1 wird vor seiner Definition verwendet</translation>
    </message>
    <message>
        <source>child node %1 has the wrong size</source>
        <translation>Kindknoten %1 hat die falsche Größe</translation>
    </message>
    <message>
        <source>a coordinate is too large: the limit is 2^62</source>
        <translation>eine Koordinate ist zu groß: die Grenze ist 2^62</translation>
    </message>
    <message>
        <source>“%1” is a family of rules that Rainbow Life does not run</source>
        <translation>„%1“ ist eine Regelfamilie, die Rainbow Life nicht ausführt</translation>
    </message>
    <message>
        <source>a line of an MCell file must start with #</source>
        <translation>eine Zeile einer MCell-Datei muss mit # beginnen</translation>
    </message>
    <message>
        <source>its setting “%1” is damaged, and was ignored</source>
        <translation>ihre Einstellung „%1“ ist beschädigt und wurde ignoriert</translation>
    </message>
    <message>
        <source>its colours are damaged, so it was opened without them</source>
        <translation>ihre Farben sind beschädigt, daher wurde sie ohne Farben geöffnet</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Rainbow Life, so it was opened without its colours</source>
        <translation>sie stammt aus einer neueren Version von Rainbow Life und wurde daher ohne Farben geöffnet</translation>
    </message>
    <message>
        <source>its cells were changed after its colours were saved, so it was opened without the colours</source>
        <translation>ihre Zellen wurden nach dem Speichern der Farben geändert, daher wurde sie ohne Farben geöffnet</translation>
    </message>
    <message>
        <source>a palette holds at most %1 colours</source>
        <translation>eine Palette fasst höchstens %1 Farben</translation>
    </message>
    <message>
        <source>three numbers from 0 to 255 expected</source>
        <translation>drei Zahlen von 0 bis 255 erwartet</translation>
    </message>
    <message>
        <source>it holds no colours</source>
        <translation>sie enthält keine Farben</translation>
    </message>
    <message>
        <source>the picture is too large: the limit is %1 megapixels</source>
        <translation>das Bild ist zu groß: die Grenze ist %1 Megapixel</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>kann nicht als Bild gelesen werden: %1</translation>
    </message>
    <message>
        <source>its boundary cells (state 6) were left out, so it may evolve differently</source>
        <translation>ihre Randzellen (Zustand 6) wurden weggelassen, daher kann sich das Muster anders entwickeln</translation>
    </message>
    <message>
        <source>too many comments: the limit is %1 lines</source>
        <translation>zu viele Kommentare: die Grenze ist %1 Zeilen</translation>
    </message>
    <message>
        <source>cannot read “%1” in the header</source>
        <translation>„%1“ in der Kopfzeile ist nicht lesbar</translation>
    </message>
    <message>
        <source>the file ends before its cells begin</source>
        <translation>die Datei endet, bevor ihre Zellen beginnen</translation>
    </message>
    <message>
        <source>it has no closing “!”, so it may be cut short</source>
        <translation>das abschließende „!“ fehlt, sie ist also vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>a run count is too large</source>
        <translation>eine Wiederholungszahl ist zu groß</translation>
    </message>
    <message>
        <source>this is a PNG image that holds no saved world; import it as a picture to turn it into cells</source>
        <translation>dieses PNG-Bild enthält keine gespeicherte Welt; importieren Sie es als Bild, um Zellen daraus zu machen</translation>
    </message>
    <message>
        <source>letters must follow the minus sign after %1</source>
        <translation>auf das Minuszeichen nach %1 müssen Buchstaben folgen</translation>
    </message>
    <message>
        <source>there is no arrangement “%1%2” of neighbours</source>
        <translation>es gibt keine Anordnung „%1%2“ von Nachbarn</translation>
    </message>
    <message>
        <source>a cell has at most %1 neighbours, so a count of %2 is impossible</source>
        <translation>eine Zelle hat höchstens %1 Nachbarn, die Anzahl %2 ist also unmöglich</translation>
    </message>
    <message>
        <source>a rule has from 2 to %1 states</source>
        <translation>eine Regel hat 2 bis %1 Zustände</translation>
    </message>
    <message>
        <source>rule %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>“:%1” is not a grid; write one such as :T200,100 or :P64,64</source>
        <translation>„:%1“ ist kein Gitter; schreiben Sie etwa :T200,100 oder :P64,64</translation>
    </message>
    <message>
        <source>only a Klein bottle takes a *, and on one side only</source>
        <translation>nur eine Kleinsche Flasche erlaubt ein *, und nur an einer Seite</translation>
    </message>
    <message>
        <source>a grid&apos;s side is at most %1 cells</source>
        <translation>eine Gitterseite hat höchstens %1 Zellen</translation>
    </message>
    <message>
        <source>only a plane or a torus with no shift can have an infinite side</source>
        <translation>nur eine Ebene oder ein Torus ohne Versatz kann eine unendliche Seite haben</translation>
    </message>
    <message>
        <source>a sphere has one size for both sides</source>
        <translation>eine Kugel hat eine Größe für beide Seiten</translation>
    </message>
    <message>
        <source>only a torus or a Klein bottle takes a shift, and on one side only</source>
        <translation>nur ein Torus oder eine Kleinsche Flasche erlaubt einen Versatz, und nur an einer Seite</translation>
    </message>
    <message>
        <source>a Klein bottle&apos;s shift belongs on the side with the *</source>
        <translation>der Versatz einer Kleinschen Flasche gehört an die Seite mit dem *</translation>
    </message>
    <message>
        <source>a kernel of range %1 has %2 weights of one or two hex digits each</source>
        <translation>ein Kern der Reichweite %1 hat %2 Gewichte aus je ein oder zwei Hexadezimalziffern</translation>
    </message>
    <message>
        <source>the weight “%1” is not hexadecimal</source>
        <translation>das Gewicht „%1“ ist nicht hexadezimal</translation>
    </message>
    <message>
        <source>the range is from 1 to %1</source>
        <translation>die Reichweite liegt zwischen 1 und %1</translation>
    </message>
    <message>
        <source>a list holds at most %1 counts</source>
        <translation>eine Liste fasst höchstens %1 Anzahlen</translation>
    </message>
    <message>
        <source>“%1” is neither a count nor a rising span such as 7-12</source>
        <translation>„%1“ ist weder eine Anzahl noch ein aufsteigender Bereich wie 7-12</translation>
    </message>
    <message>
        <source>write a Larger than Life rule as R5,C0,M1,S34..58,B34..45,NM or R3,C2,S7-12,B8,12</source>
        <translation>schreiben Sie eine Larger-than-Life-Regel als R5,C0,M1,S34..58,B34..45,NM oder R3,C2,S7-12,B8,12</translation>
    </message>
    <message>
        <source>a MAP rule has 86, 22 or 6 base64 characters after MAP</source>
        <translation>eine MAP-Regel hat nach MAP 86, 22 oder 6 Base64-Zeichen</translation>
    </message>
    <message>
        <source>the pattern is too large for this: the limit is %1 cells, in at most %2 squares of 64×64</source>
        <translation>das Muster ist dafür zu groß: die Grenze ist %1 Zellen in höchstens %2 Quadraten von 64×64</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>unknown rule “%1”; write a rule such as B3/S23, or a name such as HighLife</source>
        <translation>unbekannte Regel „%1“; schreiben Sie eine Regel wie B3/S23 oder einen Namen wie HighLife</translation>
    </message>
    <message>
        <source>a rule with more than two states cannot have B0</source>
        <translation>eine Regel mit mehr als zwei Zuständen kann kein B0 haben</translation>
    </message>
    <message>
        <source>the rule is empty</source>
        <translation>die Regel ist leer</translation>
    </message>
    <message>
        <source>this rule gives birth in empty space, so it needs a bounded grid such as :T200,200</source>
        <translation>diese Regel erzeugt Zellen im leeren Raum und braucht daher ein begrenztes Gitter wie :T200,200</translation>
    </message>
    <message>
        <source>above range 1, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>bei einer Reichweite über 1 muss das Gitter unbegrenzt, eine Ebene oder ein Torus ohne Versatz sein</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid</source>
        <translation>das Muster (%1) passt nicht in das Gitter (%2)</translation>
    </message>
    <message>
        <source>the %1 pattern does not fit the %2 grid at its position %3,%4</source>
        <translation>das Muster (%1) passt an seiner Position %3,%4 nicht in das Gitter (%2)</translation>
    </message>
    <message>
        <source>an animation has at most %1 frames; use a larger step</source>
        <translation>eine Animation hat höchstens %1 Bilder; wählen Sie einen größeren Schritt</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF</source>
        <translation>MP4 braucht das Programm ffmpeg, das nicht installiert ist; installieren Sie es oder exportieren Sie ein GIF</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>a picture of %1×%2 pixels is too large: the limit is %3 megapixels, and %4 pixels a side</source>
        <translation>ein Bild mit %1×%2 Pixeln ist zu groß: die Grenze ist %3 Megapixel und %4 Pixel je Seite</translation>
    </message>
    <message>
        <source>the world is too large to embed, so this picture cannot be opened as one</source>
        <translation>die Welt ist zu groß zum Einbetten, daher lässt sich dieses Bild nicht als Welt öffnen</translation>
    </message>
    <message>
        <source>the engine is automatic again, since %1</source>
        <translation>die Engine wird wieder automatisch gewählt: %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Gehe zu Generation</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>Population %1</source>
        <translation>Population %1</translation>
    </message>
    <message>
        <source>%1 generations a second</source>
        <translation>%1 Generationen pro Sekunde</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Zoom %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>Generations a step</source>
        <translation>Generationen pro Schritt</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Inheritance is now Average, so that the colours stay.</source>
        <translation>Die Vererbung ist jetzt Mittelwert, damit die Farben erhalten bleiben.</translation>
    </message>
    <message>
        <source>Cells cut off, since the grid or the rule has no room for them: %1. Undo brings them back.</source>
        <translation>Abgeschnittene Zellen, für die Gitter oder Regel keinen Platz haben: %1. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Change Inheritance</source>
        <translation>Vererbung ändern</translation>
    </message>
    <message>
        <source>Plain Life has no colours. Undo brings them back.</source>
        <translation>Einfaches Life hat keine Farben. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Außen leeren</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Neu färben</translation>
    </message>
    <message>
        <source>Trace Descendants</source>
        <translation>Nachkommen verfolgen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Die Ansicht</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Das ganze Muster</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>After-images</source>
        <translation>Nachbilder</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>Generationen pro Bild</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>A PNG also holds the world, so it can be opened again.</source>
        <translation>Ein PNG enthält auch die Welt und lässt sich daher wieder öffnen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Rastern</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Dark pixels live</source>
        <translation>Dunkle Pixel leben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys without Ctrl act while the canvas has the focus. The wheel zooms, and a drag with the middle or right button pans.</source>
        <translation>Tasten ohne Strg wirken, solange die Zeichenfläche den Fokus hat. Das Mausrad zoomt, Ziehen mit der mittleren oder rechten Taste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Anderer Startwert</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>New Soup</source>
        <translation>Neue Ursuppe</translation>
    </message>
    <message>
        <source>What Is This?</source>
        <translation>Was ist das?</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Finds out whether the world, or the selection, repeats, travels, dies or settles, and counts what it leaves.</source>
        <translation>Ermittelt, ob die Welt oder die Auswahl sich wiederholt, wandert, stirbt oder zur Ruhe kommt, und zählt, was übrig bleibt.</translation>
    </message>
    <message>
        <source>Identifying…</source>
        <translation>Wird bestimmt…</translation>
    </message>
    <message>
        <source>Click an object to go to the next of its kind.</source>
        <translation>Ein Klick auf ein Objekt führt zum nächsten seiner Art.</translation>
    </message>
    <message>
        <source>The world has been edited since this census.</source>
        <translation>Die Welt wurde seit dieser Zählung bearbeitet.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Rule Explorer</source>
        <translation>Regel-Explorer</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Only the Canvas</source>
        <translation>Nur die Zeichenfläche</translation>
    </message>
    <message>
        <source>Move between Canvas and Docks</source>
        <translation>Zwischen Zeichenfläche und Docks wechseln</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>Benannte Regeln</translation>
    </message>
    <message>
        <source>Random rules</source>
        <translation>Zufällige Regeln</translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Which rules to show</source>
        <translation>Welche Regeln gezeigt werden</translation>
    </message>
    <message>
        <source>Back to the rule before</source>
        <translation>Zurück zur vorigen Regel</translation>
    </message>
    <message>
        <source>Start again, or draw new random rules</source>
        <translation>Neu starten oder neue Zufallsregeln ziehen</translation>
    </message>
    <message>
        <source>Star the chosen rule</source>
        <translation>Gewählte Regel als Favorit markieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas.</source>
        <translation>Ein Muster per Doppelklick öffnen oder auf die Zeichenfläche ziehen.</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Take This Folder off the List</source>
        <translation>Diesen Ordner aus der Liste nehmen</translation>
    </message>
    <message>
        <source>Your own folders</source>
        <translation>Eigene Ordner</translation>
    </message>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Gollys Sammlung</translation>
    </message>
    <message>
        <source>How Repaint and Randomize use the palette</source>
        <translation>Wie „Neu färben“ und „Zufallswelt“ die Palette verwenden</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Remove the chosen colour</source>
        <translation>Gewählte Farbe entfernen</translation>
    </message>
    <message>
        <source>For how many steps a dead cell stays visible</source>
        <translation>Wie viele Schritte eine tote Zelle sichtbar bleibt</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>GIMP palette</source>
        <translation>GIMP-Palette</translation>
    </message>
    <message>
        <source>Hex list</source>
        <translation>Hex-Liste</translation>
    </message>
    <message>
        <source>Save Palette As…</source>
        <translation>Palette speichern unter…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Palette speichern</translation>
    </message>
    <message>
        <source>Delete Saved Palette</source>
        <translation>Gespeicherte Palette löschen</translation>
    </message>
    <message>
        <source>Import Palette…</source>
        <translation>Palette importieren…</translation>
    </message>
    <message>
        <source>Import Palette</source>
        <translation>Palette importieren</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Export Palette…</source>
        <translation>Palette exportieren…</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>Palette exportieren</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Die Datei konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Choose a name that no built-in palette has.</source>
        <translation>Wählen Sie einen Namen, den keine eingebaute Palette trägt.</translation>
    </message>
    <message>
        <source>This world&apos;s own palette</source>
        <translation>Palette dieser Welt</translation>
    </message>
    <message>
        <source>Export Population…</source>
        <translation>Population exportieren…</translation>
    </message>
    <message>
        <source>Export Population</source>
        <translation>Population exportieren</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Maximum: %1</translation>
    </message>
    <message>
        <source>%1 at generation %2</source>
        <translation>%1 in Generation %2</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Walled plane</source>
        <translation>Begrenzte Ebene</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Kleinsche Flasche</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Kreuzhaube</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>None (plain Life)</source>
        <translation>Keine (einfaches Life)</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>Leuchtend</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>Eigene Regel</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>The rule, such as B3/S23, 23/3 or HighLife</source>
        <translation>Die Regel, etwa B3/S23, 23/3 oder HighLife</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Vererbung</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Eight (Moore)</source>
        <translation>Acht (Moore)</translation>
    </message>
    <message>
        <source>Six (hexagonal)</source>
        <translation>Sechs (hexagonal)</translation>
    </message>
    <message>
        <source>Four (von Neumann)</source>
        <translation>Vier (von Neumann)</translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation>Anordnungen</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Choose among the ways in which this many neighbours can lie (Hensel letters).</source>
        <translation>Wählen Sie, wie so viele Nachbarn liegen dürfen (Hensel-Buchstaben).</translation>
    </message>
    <message>
        <source>With more than two, cells fade through the extra states before they are dead.</source>
        <translation>Bei mehr als zwei verblassen Zellen über die zusätzlichen Zustände, bevor sie tot sind.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Tight disc</source>
        <translation>Enger Kreis</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>The sums that give birth, such as 3,6-8</source>
        <translation>Die Summen, die zur Geburt führen, etwa 3,6-8</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>The sums that keep a cell alive, its own weight included</source>
        <translation>Die Summen, die eine Zelle am Leben halten, samt ihrem eigenen Gewicht</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>This pattern has no colours yet. Repaint gives it some.</source>
        <translation>Dieses Muster hat noch keine Farben. „Neu färben“ gibt ihm welche.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>Frühere Schritte wurden verworfen, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Change Palette</source>
        <translation>Palette ändern</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>This pattern is for the rule %1. Open Clipboard takes the rule too.</source>
        <translation>Dieses Muster gehört zur Regel %1. „Zwischenablage öffnen“ übernimmt auch die Regel.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>Shrink Selection to Fit</source>
        <translation>Auswahl auf Inhalt verkleinern</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>Innen leeren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>&amp;Export Screenshot…</source>
        <translation>Bildschirmfoto &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export Animation…</source>
        <translation>Animation exportieren…</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>The view is on the clipboard.</source>
        <translation>Die Ansicht liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Patterns and screenshots</source>
        <translation>Muster und Bildschirmfotos</translation>
    </message>
    <message>
        <source>Open Clipboard</source>
        <translation>Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Import Picture…</source>
        <translation>Bild importieren…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Name and Comments…</source>
        <translation>Name und Kommentare…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Plaintext</translation>
    </message>
    <message>
        <source>Cell list</source>
        <translation>Zellenliste</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>Anderes wählen…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>A generation such as 5206, 1e9 or 2^40, or +1000 from here</source>
        <translation>Eine Generation wie 5206, 1e9 oder 2^40, oder +1000 ab hier</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to 2^62.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis 2^62 an.</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Starten oder anhalten</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Big Step</source>
        <translation>Großer Schritt</translation>
    </message>
    <message>
        <source>Go to Generation…</source>
        <translation>Gehe zu Generation…</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Hyperspeed</source>
        <translation>Hypertempo</translation>
    </message>
    <message>
        <source>The world has settled.</source>
        <translation>Die Welt ist zur Ruhe gekommen.</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>Zufallswelt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>New Soup…</source>
        <translation>Neue Ursuppe…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>When the World Settles</source>
        <translation>Wenn die Welt zur Ruhe kommt</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Weiterlaufen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Go to Coordinate</source>
        <translation>Gehe zu Koordinate</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes the next time that Rainbow Life starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Rainbow Life.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Follow the Pattern</source>
        <translation>Dem Muster folgen</translation>
    </message>
    <message>
        <source>Go to Coordinate…</source>
        <translation>Gehe zu Koordinate…</translation>
    </message>
    <message>
        <source>%1 by One Cell</source>
        <translation>%1 (um eine Zelle)</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Ansicht nach links</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Ansicht nach rechts</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Ansicht nach oben</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Ansicht nach unten</translation>
    </message>
    <message>
        <source>About Rainbow Life</source>
        <translation>Über Rainbow Life</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours. It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>Ein Programm zum Erkunden des Spiels des Lebens, in dem jede Zelle die Farben ihrer Eltern erbt. Es ist freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periode %1</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>A live cell survives with these neighbours: %1</source>
        <translation>Eine lebende Zelle überlebt mit diesen Nachbarn: %1</translation>
    </message>
    <message>
        <source>A dead cell is born with these neighbours: %1</source>
        <translation>Eine tote Zelle wird mit diesen Nachbarn geboren: %1</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>stirbt</translation>
    </message>
    <message>
        <source>settles</source>
        <translation>beruhigt sich</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>chaotisch</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explodiert</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Single colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Gestreut</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Nach Objekt</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Two-fold</source>
        <translation>Zweifach</translation>
    </message>
    <message>
        <source>Four-fold</source>
        <translation>Vierfach</translation>
    </message>
    <message>
        <source>Eight-fold</source>
        <translation>Achtfach</translation>
    </message>
    <message>
        <source>Zoom in to draw.</source>
        <translation>Zum Zeichnen bitte vergrößern.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Recolour Brush</source>
        <translation>Umfärbepinsel</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Use the Tool without a Mouse</source>
        <translation>Werkzeug ohne Maus verwenden</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Symmetry while drawing, about the middle of the view</source>
        <translation>Symmetrie beim Zeichnen, um die Mitte der Ansicht</translation>
    </message>
    <message>
        <source>Print one JSON object instead of the summary.</source>
        <translation>Ein JSON-Objekt statt der Zusammenfassung ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>only one file can be given</source>
        <translation>es kann nur eine Datei angegeben werden</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a count from %1 to 2^62, such as 1000, 1e9 or 2^40</source>
        <translation>eine Anzahl von %1 bis 2^62, etwa 1000, 1e9 oder 2^40</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”; expected: %3</source>
        <translation>--%1 kann nicht „%2“ sein; erwartet: %3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>die Standardausgabe ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Say what a pattern is, or what becomes of it.</source>
        <translation>Sagen, was ein Muster ist oder was daraus wird.</translation>
    </message>
    <message>
        <source>Replace the file&apos;s rule and grid.</source>
        <translation>Regel und Gitter der Datei ersetzen.</translation>
    </message>
    <message>
        <source>give a file, or - for standard input</source>
        <translation>geben Sie eine Datei an, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Run a pattern or a soup, and save it, picture it or record it.</source>
        <translation>Ein Muster oder eine Ursuppe laufen lassen und speichern, abbilden oder aufzeichnen.</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>ein Befehl fehlt</translation>
    </message>
    <message>
        <source>unknown command “%1”</source>
        <translation>unbekannter Befehl „%1“</translation>
    </message>
    <message>
        <source>Try “rainbowlife-cli --help”.</source>
        <translation>Versuchen Sie „rainbowlife-cli --help“.</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%1×%2 bei %3,%4</translation>
    </message>
    <message>
        <source>Generation: %1
Population: %2
Bounds: %3
Rule: %4
Engine: %5</source>
        <translation>Generation: %1
Population: %2
Ausdehnung: %3
Regel: %4
Engine: %5</translation>
    </message>
    <message>
        <source>stopped at generation %1: %2</source>
        <translation>in Generation %1 angehalten: %2</translation>
    </message>
    <message>
        <source>Start from a random soup instead of a file.</source>
        <translation>Mit einer zufälligen Ursuppe statt einer Datei beginnen.</translation>
    </message>
    <message>
        <source>The soup&apos;s share of live cells, from 0 to 1 (0.25).</source>
        <translation>Anteil lebender Zellen in der Ursuppe, von 0 bis 1 (0.25).</translation>
    </message>
    <message>
        <source>Decides the soup and the painting (1).</source>
        <translation>Bestimmt die Ursuppe und die Färbung (1).</translation>
    </message>
    <message>
        <source>Of the soup: %1.</source>
        <translation>Der Ursuppe: %1.</translation>
    </message>
    <message>
        <source>FILE is a picture to turn into cells.</source>
        <translation>FILE ist ein Bild, das in Zellen umgewandelt wird.</translation>
    </message>
    <message>
        <source>How far to advance: 1000, 1e9 or 2^40 (0).</source>
        <translation>Wie weit gerechnet wird: 1000, 1e9 oder 2^40 (0).</translation>
    </message>
    <message>
        <source>A newborn&apos;s colour: %1.</source>
        <translation>Farbe einer neugeborenen Zelle: %1.</translation>
    </message>
    <message>
        <source>Repaint before running: %1.</source>
        <translation>Vor dem Lauf neu färben: %1.</translation>
    </message>
    <message>
        <source>A built-in palette, a GIMP palette or a hex list (classic).</source>
        <translation>Eine eingebaute Palette, eine GIMP-Palette oder eine Hex-Liste (classic).</translation>
    </message>
    <message>
        <source>How many threads to use (all cores).</source>
        <translation>Anzahl der Threads (alle Kerne).</translation>
    </message>
    <message>
        <source>The engine&apos;s memory limit (half of RAM, at most 4096).</source>
        <translation>Speichergrenze der Engine (halber Arbeitsspeicher, höchstens 4096).</translation>
    </message>
    <message>
        <source>Pixels a cell, or 0.5, 0.25 and so on (about 1024 pixels in all).</source>
        <translation>Pixel pro Zelle, oder 0.5, 0.25 usw. (insgesamt etwa 1024 Pixel).</translation>
    </message>
    <message>
        <source>Steps for which dead cells fade in pictures, up to 255 (0).</source>
        <translation>Schritte, über die tote Zellen in Bildern verblassen, bis 255 (0).</translation>
    </message>
    <message>
        <source>Generations a frame of an animation (1).</source>
        <translation>Generationen pro Bild einer Animation (1).</translation>
    </message>
    <message>
        <source>Frames a second of an animation (20).</source>
        <translation>Bilder pro Sekunde einer Animation (20).</translation>
    </message>
    <message>
        <source>a size such as 200x100</source>
        <translation>eine Größe wie 200x100</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>eine Zahl von 0 bis 1</translation>
    </message>
    <message>
        <source>a whole number of pixels, or 0.5, 0.25 and so on</source>
        <translation>eine ganze Zahl von Pixeln, oder 0.5, 0.25 usw.</translation>
    </message>
    <message>
        <source>--density and --symmetry go with --soup</source>
        <translation>--density und --symmetry gehören zu --soup</translation>
    </message>
    <message>
        <source>--from-picture needs a file</source>
        <translation>--from-picture braucht eine Datei</translation>
    </message>
    <message>
        <source>%1: unknown extension; the formats are %2</source>
        <translation>%1: unbekannte Endung; die Formate sind %2</translation>
    </message>
    <message>
        <source>A Game of Life explorer in which every cell inherits its parents&apos; colours.</source>
        <translation>Ein Programm zum Erkunden des Spiels des Lebens, in dem jede Zelle die Farben ihrer Eltern erbt.</translation>
    </message>
    <message>
        <source>too large: a pattern file holds at most %1 MB, or %2 MB if saved as .rle or .mc without gzip</source>
        <translation>zu groß: eine Musterdatei darf höchstens %1 MB umfassen, als .rle oder .mc ohne gzip %2 MB</translation>
    </message>
    <message>
        <source>the run has stopped near %1 cells, the most that can be edited and saved</source>
        <translation>der Lauf wurde kurz vor %1 Zellen angehalten; mehr lassen sich nicht bearbeiten und speichern</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>interner Fehler: %1</translation>
    </message>
    <message>
        <source>the name must end in one of %1</source>
        <translation>der Name muss auf eine dieser Endungen enden: %1</translation>
    </message>
    <message>
        <source>this format cannot hold the inheritance</source>
        <translation>dieses Format kann die Vererbung nicht speichern</translation>
    </message>
    <message>
        <source>this format cannot hold the generation</source>
        <translation>dieses Format kann die Generation nicht speichern</translation>
    </message>
    <message>
        <source>this format cannot hold the position</source>
        <translation>dieses Format kann die Position nicht speichern</translation>
    </message>
    <message>
        <source>Golly cannot open plaintext that is more than 20,000 cells wide; it reads RLE (.rle)</source>
        <translation>Golly kann Klartext mit mehr als 20.000 Zellen Breite nicht öffnen; RLE (.rle) liest es</translation>
    </message>
    <message>
        <source>Golly cannot open macrocell in this rule; it reads RLE (.rle)</source>
        <translation>Golly kann Macrocell mit dieser Regel nicht öffnen; RLE (.rle) liest es</translation>
    </message>
    <message>
        <source>Golly cannot run a Larger than Life rule on this grid</source>
        <translation>Golly kann auf diesem Gitter keine Larger-than-Life-Regel ausführen</translation>
    </message>
    <message>
        <source>its title, comments or other columns</source>
        <translation>Titel, Kommentare oder weitere Spalten</translation>
    </message>
    <message>
        <source>%1; save it as macrocell (.mc) instead</source>
        <translation>%1; speichern Sie stattdessen als Macrocell (.mc)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>it was not replaced, since it has changed on disk</source>
        <translation>die Datei wurde nicht ersetzt, da sie sich auf dem Datenträger geändert hat</translation>
    </message>
    <message>
        <source>the frames of its timeline</source>
        <translation>die Einzelbilder der Zeitleiste</translation>
    </message>
    <message>
        <source>settings for another program</source>
        <translation>Einstellungen für ein anderes Programm</translation>
    </message>
    <message>
        <source>colours or settings that could not be read</source>
        <translation>Farben oder Einstellungen, die nicht lesbar waren</translation>
    </message>
    <message>
        <source>colours, which plain Life does not keep</source>
        <translation>Farben, die einfaches Life nicht behält</translation>
    </message>
    <message>
        <source>the markings of %1</source>
        <translation>die Markierungen von %1</translation>
    </message>
    <message>
        <source>the letters x, y and z that mark some of its cells</source>
        <translation>die Buchstaben x, y und z, die einige Zellen markieren</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>the last whole world is kept in %1</source>
        <translation>die letzte vollständige Welt liegt in %1</translation>
    </message>
    <message>
        <source>%1: %2% after %3 s</source>
        <translation>%1: %2 % nach %3 s</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>Write this file, or with - RLE to standard output; repeatable. %1</source>
        <translation>Diese Datei schreiben, oder mit - RLE auf die Standardausgabe; wiederholbar. %1</translation>
    </message>
    <message>
        <source>This closes as soon as it is saved.</source>
        <translation>Wird geschlossen, sobald es gespeichert ist.</translation>
    </message>
    <message>
        <source>An export from “%1” is still being written.</source>
        <translation>Ein Export aus „%1“ wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>another program or window has written this file in the meantime, and saving would undo that</source>
        <translation>ein anderes Programm oder Fenster hat diese Datei inzwischen geschrieben, und Speichern würde das zunichtemachen</translation>
    </message>
    <message>
        <source>Save “%1” anyway?</source>
        <translation>„%1“ trotzdem speichern?</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep what is open here</source>
        <translation>Behalten, was hier geöffnet ist</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save writes it again.</source>
        <translation>„%1“ ist nicht mehr auf dem Datenträger. Speichern schreibt die Datei neu.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>„%1“ hat sich auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Another saved palette has this name.</source>
        <translation>Eine andere gespeicherte Palette hat diesen Namen.</translation>
    </message>
    <message>
        <source>A running soup</source>
        <translation>Einer laufenden Ursuppe</translation>
    </message>
    <message>
        <source>An empty world</source>
        <translation>Einer leeren Welt</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>Alle Kerne</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Starten mit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>All tabs and windows share the memory and the threads.</source>
        <translation>Alle Tabs und Fenster teilen sich Speicher und Threads.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Duplicate Tab</source>
        <translation>Tab duplizieren</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Tab s&amp;chließen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Open worlds</source>
        <translation>Geöffnete Welten</translation>
    </message>
    <message>
        <source>The next preset or library pattern takes this tab, unless you edit it.</source>
        <translation>Die nächste Vorlage oder das nächste Muster der Bibliothek übernimmt diesen Tab, sofern Sie ihn nicht bearbeiten.</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues &amp;Fenster</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>Ursuppe %1</translation>
    </message>
    <message>
        <source>There are frames of this name already, from “%1” to “%2”. Replace that whole run?</source>
        <translation>Es gibt schon Einzelbilder dieses Namens, von „%1“ bis „%2“. Die ganze Folge ersetzen?</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Patterns or screenshots to open, each in a tab.</source>
        <translation>Muster oder Bildschirmfotos, die je in einem Tab geöffnet werden.</translation>
    </message>
    <message>
        <source>Discard your changes to “%1”, and reload it?</source>
        <translation>Ihre Änderungen an „%1“ verwerfen und neu laden?</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Also unsaved: %1</source>
        <translation>Ebenfalls ungespeichert: %1</translation>
    </message>
    <message>
        <source>“%1” was opened without %2.</source>
        <translation>Beim Öffnen von „%1“ weggelassen: %2.</translation>
    </message>
    <message>
        <source>the file holds more than was read from it, and saving would destroy %1</source>
        <translation>die Datei enthält mehr, als gelesen wurde, und Speichern würde Folgendes zerstören: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 inheritance runs only on the cells engine, at range 1</source>
        <translation>die Vererbung %1 läuft nur auf der Engine cells, bei Reichweite 1</translation>
    </message>
    <message>
        <source>%1 inheritance works only at range 1; use one that blends, such as average or tone</source>
        <translation>die Vererbung %1 geht nur bei Reichweite 1; wählen Sie eine mischende wie average oder tone</translation>
    </message>
    <message>
        <source>its cells and colours have no period of up to %1 generations, so its end cross-fades into its start</source>
        <translation>Zellen und Farben haben keine Periode von bis zu %1 Generationen, darum wird das Ende in den Anfang überblendet</translation>
    </message>
    <message>
        <source>MP4 needs an ffmpeg with the libx264 encoder, which this one lacks; install another, or export a GIF</source>
        <translation>MP4 braucht ein ffmpeg mit dem Encoder libx264, der diesem fehlt; installieren Sie ein anderes oder exportieren Sie ein GIF</translation>
    </message>
    <message>
        <source>this format cannot hold the palette or the look</source>
        <translation>dieses Format kann weder Palette noch Aussehen speichern</translation>
    </message>
    <message>
        <source>its inheritance “%1” is not known here, so newborns will take the average</source>
        <translation>die Vererbung „%1“ ist hier unbekannt, darum erhalten Neugeborene den Mittelwert</translation>
    </message>
    <message>
        <source>Every cell is white.</source>
        <translation>Jede Zelle ist weiß.</translation>
    </message>
    <message>
        <source>The mean of the parents&apos; red, green and blue. Mixtures dim in time.</source>
        <translation>Der Mittelwert von Rot, Grün und Blau der Eltern. Mischungen werden mit der Zeit matt.</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as bright and strong as can be.</source>
        <translation>Der mittlere Farbton der Eltern, so hell und kräftig wie möglich.</translation>
    </message>
    <message>
        <source>The commonest colour; but three different parents give a fourth.</source>
        <translation>Die häufigste Farbe; drei verschiedene Eltern ergeben aber eine vierte.</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>The parents&apos; mean hue, as light and as strong as they are.</source>
        <translation>Der mittlere Farbton der Eltern, so hell und kräftig wie sie selbst.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>As Tone, and then a little further along the rainbow. Grey counts as red.</source>
        <translation>Wie Ton, und dann ein Stück weiter im Regenbogen. Grau zählt als Rot.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>certain shapes of %1</source>
        <translation>bestimmten Anordnungen von %1</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Es wird nie eine Zelle geboren.</translation>
    </message>
    <message>
        <source>A cell is born with %1 live neighbours.</source>
        <translation>Eine Zelle wird bei %1 lebenden Nachbarn geboren.</translation>
    </message>
    <message>
        <source>It lives for one generation only.</source>
        <translation>Sie lebt nur eine Generation.</translation>
    </message>
    <message>
        <source>It survives with %1.</source>
        <translation>Sie überlebt bei %1.</translation>
    </message>
    <message>
        <source>Each row follows from the three cells above it, and no cell ever dies.</source>
        <translation>Jede Zeile folgt aus den drei Zellen darüber, und keine Zelle stirbt je.</translation>
    </message>
    <message>
        <source>Each cell counts by its weight.</source>
        <translation>Jede Zelle zählt mit ihrem Gewicht.</translation>
    </message>
    <message>
        <source>Neighbours lie up to %1 cells away.</source>
        <translation>Nachbarn liegen bis zu %1 Zellen entfernt.</translation>
    </message>
    <message>
        <source>A live cell counts itself.</source>
        <translation>Eine lebende Zelle zählt sich selbst mit.</translation>
    </message>
    <message>
        <source>It has %1 neighbours.</source>
        <translation>Sie hat %1 Nachbarn.</translation>
    </message>
    <message>
        <source>Then it fades, and its place is free again after %1 generations.</source>
        <translation>Dann verblasst sie, und ihr Platz ist nach %1 Generationen wieder frei.</translation>
    </message>
    <message>
        <source>Next Births and Deaths</source>
        <translation>Nächste Geburten und Tode</translation>
    </message>
    <message>
        <source>Strong Grid</source>
        <translation>Kräftiges Gitter</translation>
    </message>
    <message>
        <source>Generation Counter in Full Screen</source>
        <translation>Generationszähler im Vollbild</translation>
    </message>
    <message>
        <source>For a Class</source>
        <translation>Für den Unterricht</translation>
    </message>
    <message>
        <source>Zoom in to see them.</source>
        <translation>Vergrößern Sie, um sie zu sehen.</translation>
    </message>
    <message>
        <source>A ring marks a cell that will be born, and a cross one that will die.</source>
        <translation>Ein Ring markiert eine Zelle, die geboren wird, ein Kreuz eine, die stirbt.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, about %3.</source>
        <translation>%1 × %2 Pixel, etwa %3.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm.</source>
        <translation>Gedruckt misst es %1 × %2 cm.</translation>
    </message>
    <message>
        <source>It repeats exactly, with period %1.</source>
        <translation>Es wiederholt sich exakt, mit Periode %1.</translation>
    </message>
    <message>
        <source>It has no period that short, so its end will cross-fade into its start.</source>
        <translation>Es hat keine so kurze Periode, darum wird das Ende in den Anfang überblendet.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Nahtlose Schleife</translation>
    </message>
    <message>
        <source>Exactly one period, if there is one of up to this many generations.</source>
        <translation>Genau eine Periode, falls es eine mit höchstens so vielen Generationen gibt.</translation>
    </message>
    <message>
        <source>Fill it, and cut off the edges</source>
        <translation>Ausfüllen und Ränder abschneiden</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>Swap width and height</source>
        <translation>Breite und Höhe tauschen</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Melt slowly</source>
        <translation>Langsam zerfließen</translation>
    </message>
    <message>
        <source>It runs under the present rule, %1.</source>
        <translation>Es läuft mit der aktuellen Regel, %1.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>With 3 neighbours, a cell is born.</source>
        <translation>Bei 3 Nachbarn wird eine Zelle geboren.</translation>
    </message>
    <message>
        <source>With 2 or 3, it lives on.</source>
        <translation>Bei 2 oder 3 lebt sie weiter.</translation>
    </message>
    <message>
        <source>With fewer or more, it dies.</source>
        <translation>Bei weniger oder mehr stirbt sie.</translation>
    </message>
    <message>
        <source>A newborn takes the average of its parents&apos; colours.</source>
        <translation>Ein Neugeborenes erhält den Mittelwert der Elternfarben.</translation>
    </message>
    <message>
        <source>Three things to try</source>
        <translation>Drei Dinge zum Ausprobieren</translation>
    </message>
    <message>
        <source>Ask any cell why it has its colour</source>
        <translation>Eine Zelle fragen, woher ihre Farbe kommt</translation>
    </message>
    <message>
        <source>Browse other worlds</source>
        <translation>Andere Welten durchstöbern</translation>
    </message>
    <message>
        <source>Show Ancestors</source>
        <translation>Vorfahren zeigen</translation>
    </message>
    <message>
        <source>The first ancestors</source>
        <translation>Die ersten Vorfahren</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Select some cells first, or click one with Why This Colour.</source>
        <translation>Wählen Sie zuerst Zellen aus, oder klicken Sie eine mit „Warum diese Farbe?“ an.</translation>
    </message>
    <message>
        <source>Tracing ancestors…</source>
        <translation>Vorfahren werden gesucht …</translation>
    </message>
    <message>
        <source>No cell lives there.</source>
        <translation>Dort lebt keine Zelle.</translation>
    </message>
    <message>
        <source>The line goes on, but ancestry ends after %1 generations or %2 cells in all.</source>
        <translation>Die Linie geht weiter, doch die Suche endet nach %1 Generationen oder insgesamt %2 Zellen.</translation>
    </message>
    <message>
        <source>The line begins here.</source>
        <translation>Hier beginnt die Linie.</translation>
    </message>
    <message>
        <source>It will be born in generation %1. Parents: %2.</source>
        <translation>Sie wird in Generation %1 geboren. Eltern: %2.</translation>
    </message>
    <message>
        <source>Born in generation %1. Parents: %2.</source>
        <translation>Geboren in Generation %1. Eltern: %2.</translation>
    </message>
    <message>
        <source>It got its colour from an edit in generation %1.</source>
        <translation>Ihre Farbe stammt von einer Bearbeitung in Generation %1.</translation>
    </message>
    <message>
        <source>It has been here since the start, in generation %1.</source>
        <translation>Sie ist seit dem Anfang in Generation %1 hier.</translation>
    </message>
    <message>
        <source>It has lived for more than %1 generations.</source>
        <translation>Sie lebt seit mehr als %1 Generationen.</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Ein leerer Platz</translation>
    </message>
    <message>
        <source>Why This Colour?</source>
        <translation>Warum diese Farbe?</translation>
    </message>
    <message>
        <source>Point at any cell.</source>
        <translation>Zeigen Sie auf eine Zelle.</translation>
    </message>
    <message>
        <source>Looking back through the generations…</source>
        <translation>Blick zurück durch die Generationen …</translation>
    </message>
    <message>
        <source>How far each birth turns the hue</source>
        <translation>Wie weit jede Geburt den Farbton dreht</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Abgerundet</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Fließend</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>How much light cells shed</source>
        <translation>Wie viel Licht die Zellen abgeben</translation>
    </message>
    <message>
        <source>New Palette</source>
        <translation>Neue Palette</translation>
    </message>
    <message>
        <source>Paste Hex Colours</source>
        <translation>Hex-Farben einfügen</translation>
    </message>
    <message>
        <source>Take from a Picture…</source>
        <translation>Aus einem Bild nehmen …</translation>
    </message>
    <message>
        <source>Make, save, import or export a palette</source>
        <translation>Palette anlegen, speichern, importieren oder exportieren</translation>
    </message>
    <message>
        <source>Copy some colours such as #e76f51 #2a9d8f first. The clipboard: %1</source>
        <translation>Kopieren Sie zuerst Farben wie #e76f51 #2a9d8f. Die Zwischenablage: %1</translation>
    </message>
    <message>
        <source>Drag here to move this panel.</source>
        <translation>Hier ziehen, um diesen Bereich zu verschieben.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>Vorlagen …</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>Ränder verbinden</translation>
    </message>
    <message>
        <source>1 in %1 seconds</source>
        <translation>1 in %1 Sekunden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Print, %1 at %2 dpi</source>
        <translation>Druck, %1 mit %2 dpi</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Small square</source>
        <translation>Kleines Quadrat</translation>
    </message>
    <message>
        <source>Large square</source>
        <translation>Großes Quadrat</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>A picture of exactly these pixels, with the world fitted and centred.</source>
        <translation>Ein Bild mit genau diesen Pixeln, die Welt eingepasst und zentriert.</translation>
    </message>
    <message>
        <source>Such as #102030 or white (black).</source>
        <translation>Etwa #102030 oder white (black).</translation>
    </message>
    <message>
        <source>Their shape: %1 (square).</source>
        <translation>Ihre Form: %1 (square).</translation>
    </message>
    <message>
        <source>The light that cells shed, from 0 to 100 (0).</source>
        <translation>Das Licht der Zellen, von 0 bis 100 (0).</translation>
    </message>
    <message>
        <source>An animation that repeats seamlessly; -g is then the longest period to look for (200).</source>
        <translation>Eine Animation, die sich nahtlos wiederholt; -g ist dann die längste gesuchte Periode (200).</translation>
    </message>
    <message>
        <source>a colour such as #102030 or white</source>
        <translation>eine Farbe wie #102030 oder white</translation>
    </message>
    <message>
        <source>The commonest colour among the parents. In a tie, the first from the top left.</source>
        <translation>Die häufigste Farbe der Eltern. Bei Gleichstand die erste von oben links.</translation>
    </message>
    <message>
        <source>It starts at generation %1, when its colours and trails have settled.</source>
        <translation>Es beginnt bei Generation %1, wenn Farben und Spuren zur Ruhe gekommen sind.</translation>
    </message>
    <message>
        <source>Generation %1. Ancestors: %2.</source>
        <translation>Generation %1. Vorfahren: %2.</translation>
    </message>
    <message>
        <source>more patterns follow the first, and were kept only as comments</source>
        <translation>auf das erste Muster folgen weitere, die nur als Kommentare erhalten sind</translation>
    </message>
    <message>
        <source>at range %1, N@ takes %2 hex digits</source>
        <translation>bei Reichweite %1 braucht N@ %2 Hex-Ziffern</translation>
    </message>
    <message>
        <source>the neighbourhood NG runs only up to range %1</source>
        <translation>die Nachbarschaft NG läuft nur bis Reichweite %1</translation>
    </message>
    <message>
        <source>there is no neighbourhood N%1</source>
        <translation>es gibt keine Nachbarschaft N%1</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Schrägkreuz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Doppelkreuz</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>Gleichfarbiges Schachbrett</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Asterisk</source>
        <translation>Sternchen</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Dreibein</translation>
    </message>
    <message>
        <source>Only the live cells were kept. Undo brings back the rest.</source>
        <translation>Nur die lebenden Zellen wurden behalten. Rückgängig bringt den Rest zurück.</translation>
    </message>
    <message>
        <source>it runs no rule with state weights or triangles</source>
        <translation>sie führt keine Regel mit Zustandsgewichten oder Dreiecken aus</translation>
    </message>
    <message>
        <source>this zip archive holds a script and no pattern; a script in an archive is never run</source>
        <translation>dieses Zip-Archiv enthält ein Skript und kein Muster; ein Skript in einem Archiv wird nie ausgeführt</translation>
    </message>
    <message>
        <source>this zip archive holds no pattern; if it is a spreadsheet, save it as CSV</source>
        <translation>dieses Zip-Archiv enthält kein Muster; falls es eine Tabelle ist, speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>the zip archive has no file “%1”</source>
        <translation>das Zip-Archiv enthält keine Datei „%1“</translation>
    </message>
    <message>
        <source>this format cannot hold states, so only the live cells are written</source>
        <translation>dieses Format kann keine Zustände speichern, daher werden nur die lebenden Zellen geschrieben</translation>
    </message>
    <message>
        <source>the text around its rule</source>
        <translation>den Text um seine Regel</translation>
    </message>
    <message>
        <source>rule files that it does not use</source>
        <translation>Regeldateien, die es nicht verwendet</translation>
    </message>
    <message>
        <source>it holds %1 patterns, of which “%2” was opened; for another, add / and its name to the path</source>
        <translation>es enthält %1 Muster, von denen „%2“ geöffnet wurde; für ein anderes hängen Sie / und seinen Namen an den Pfad an</translation>
    </message>
    <message>
        <source>Rule file</source>
        <translation>Regeldatei</translation>
    </message>
    <message>
        <source>this is a zip archive inside another archive; unpack the outer one</source>
        <translation>dies ist ein Zip-Archiv in einem anderen Archiv; entpacken Sie das äußere</translation>
    </message>
    <message>
        <source>the zip archive cannot be read: %1</source>
        <translation>das Zip-Archiv kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>too large: it inflates to more than %1 MB</source>
        <translation>zu groß: entpackt sind es mehr als %1 MB</translation>
    </message>
    <message>
        <source>the zip archive is damaged: a file in it is not of its stated size</source>
        <translation>das Zip-Archiv ist beschädigt: eine Datei darin hat nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>its rule has B0 and a range, and will now run as in Golly; the first Rainbow Life ran it differently</source>
        <translation>seine Regel hat B0 und eine Reichweite und läuft jetzt wie in Golly; das erste Rainbow Life führte sie anders aus</translation>
    </message>
    <message>
        <source>too large: a rule file holds at most %1 MB</source>
        <translation>zu groß: eine Regeldatei fasst höchstens %1 MB</translation>
    </message>
    <message>
        <source>unknown rule “%1”: it is not a rule such as B3/S23 or a name such as HighLife, and there is no %2 in %3</source>
        <translation>unbekannte Regel „%1“: Sie ist weder eine Regel wie B3/S23 noch ein Name wie HighLife, und es gibt kein %2 in %3</translation>
    </message>
    <message>
        <source>it holds too many rule files</source>
        <translation>es enthält zu viele Regeldateien</translation>
    </message>
    <message>
        <source>“%1” is not a state from 1 to %2</source>
        <translation>„%1“ ist kein Zustand von 1 bis %2</translation>
    </message>
    <message>
        <source>a variable needs a name and states, as in var a={1,2}</source>
        <translation>eine Variable braucht einen Namen und Zustände, wie in var a={1,2}</translation>
    </message>
    <message>
        <source>a table has at most %1 variables</source>
        <translation>eine Tabelle hat höchstens %1 Variablen</translation>
    </message>
    <message>
        <source>a table with %1 states has at most %2 transitions</source>
        <translation>eine Tabelle mit %1 Zuständen hat höchstens %2 Übergänge</translation>
    </message>
    <message>
        <source>a transition needs %1 entries</source>
        <translation>ein Übergang braucht %1 Einträge</translation>
    </message>
    <message>
        <source>%1 must stand here, with a number from %2 to %3</source>
        <translation>hier muss %1 stehen, mit einer Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>a tree has 4 or 8 neighbours</source>
        <translation>ein Baum hat 4 oder 8 Nachbarn</translation>
    </message>
    <message>
        <source>a node is a level from 1 to %1, and %2 numbers</source>
        <translation>ein Knoten besteht aus einer Ebene von 1 bis %1 und %2 Zahlen</translation>
    </message>
    <message>
        <source>node %1 is not one level lower</source>
        <translation>Knoten %1 liegt nicht eine Ebene tiefer</translation>
    </message>
    <message>
        <source>the tree must have %1 nodes, and end with one of level %2</source>
        <translation>der Baum muss %1 Knoten haben und mit einem der Ebene %2 enden</translation>
    </message>
    <message>
        <source>electron head</source>
        <translation>Elektronenkopf</translation>
    </message>
    <message>
        <source>electron tail</source>
        <translation>Elektronenschweif</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>ant on the trail</source>
        <translation>Ameise auf der Spur</translation>
    </message>
    <message>
        <source>under construction</source>
        <translation>im Bau</translation>
    </message>
    <message>
        <source>ordinary line</source>
        <translation>gewöhnliche Leitung</translation>
    </message>
    <message>
        <source>ordinary line, excited</source>
        <translation>gewöhnliche Leitung, erregt</translation>
    </message>
    <message>
        <source>special line</source>
        <translation>besondere Leitung</translation>
    </message>
    <message>
        <source>special line, excited</source>
        <translation>besondere Leitung, erregt</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>junction, excited</source>
        <translation>Knoten, erregt</translation>
    </message>
    <message>
        <source>crossing, excited</source>
        <translation>Kreuzung, erregt</translation>
    </message>
    <message>
        <source>alternating rules must be of one Life-like family, with the same neighbours and states</source>
        <translation>abwechselnde Regeln müssen aus einer Life-artigen Familie stammen, mit denselben Nachbarn und Zuständen</translation>
    </message>
    <message>
        <source>alternating rules cannot have B0</source>
        <translation>abwechselnde Regeln können kein B0 haben</translation>
    </message>
    <message>
        <source>live</source>
        <translation>lebend</translation>
    </message>
    <message>
        <source>once live</source>
        <translation>einst lebend</translation>
    </message>
    <message>
        <source>marked, live</source>
        <translation>markiert, lebend</translation>
    </message>
    <message>
        <source>marked, dead</source>
        <translation>markiert, tot</translation>
    </message>
    <message>
        <source>live from the start</source>
        <translation>von Anfang an lebend</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>abwechselnd</translation>
    </message>
    <message>
        <source>kills, and counts as live</source>
        <translation>tötet und zählt als lebend</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>tötet</translation>
    </message>
    <message>
        <source>counts as live</source>
        <translation>zählt als lebend</translation>
    </message>
    <message>
        <source>inert</source>
        <translation>wirkungslos</translation>
    </message>
    <message>
        <source>gives birth, and counts as live</source>
        <translation>gebiert und zählt als lebend</translation>
    </message>
    <message>
        <source>gives birth</source>
        <translation>gebiert</translation>
    </message>
    <message>
        <source>gives birth and kills</source>
        <translation>gebiert und tötet</translation>
    </message>
    <message>
        <source>counts as live beside live cells</source>
        <translation>zählt neben lebenden Zellen als lebend</translation>
    </message>
    <message>
        <source>kills, and counts as live beside live cells</source>
        <translation>tötet und zählt neben lebenden Zellen als lebend</translation>
    </message>
    <message>
        <source>counts as live for births</source>
        <translation>zählt für Geburten als lebend</translation>
    </message>
    <message>
        <source>counts as live for survival</source>
        <translation>zählt für das Überleben als lebend</translation>
    </message>
    <message>
        <source>%1 follows only a rule with two states and range 1, and with B0 only if it has S8</source>
        <translation>%1 folgt nur auf eine Regel mit zwei Zuständen und Reichweite 1, und bei B0 nur mit S8</translation>
    </message>
    <message>
        <source>state weights are one hex digit for each of the %1 states</source>
        <translation>Zustandsgewichte sind eine Hex-Ziffer für jeden der %1 Zustände</translation>
    </message>
    <message>
        <source>From even generations: %1 From odd ones: %2</source>
        <translation>Von geraden Generationen aus: %1 Von ungeraden: %2</translation>
    </message>
    <message>
        <source>A rule with %1 states and %2 neighbours.</source>
        <translation>Eine Regel mit %1 Zuständen und %2 Nachbarn.</translation>
    </message>
    <message>
        <source>More states show where cells have lived, and mark some of them.</source>
        <translation>Weitere Zustände zeigen, wo Zellen gelebt haben, und markieren einige.</translation>
    </message>
    <message>
        <source>More states feed or kill the cells beside them.</source>
        <translation>Weitere Zustände nähren oder töten die Zellen neben sich.</translation>
    </message>
    <message>
        <source>The state to draw</source>
        <translation>Der zu zeichnende Zustand</translation>
    </message>
    <message>
        <source>Draw the Next State</source>
        <translation>Nächsten Zustand zeichnen</translation>
    </message>
    <message>
        <source>Draw the Previous State</source>
        <translation>Vorigen Zustand zeichnen</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>sterbend</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>This zip archive holds several patterns.</source>
        <translation>Dieses Zip-Archiv enthält mehrere Muster.</translation>
    </message>
    <message>
        <source>The clipboard held a rule and no cells, so this world has that rule.</source>
        <translation>Die Zwischenablage enthielt eine Regel und keine Zellen, daher hat diese Welt diese Regel.</translation>
    </message>
    <message>
        <source>State colours</source>
        <translation>Zustandsfarben</translation>
    </message>
    <message>
        <source>Inherited colours</source>
        <translation>Geerbte Farben</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Generations a step, such as 30, 35328 or 1e6</source>
        <translation>Generationen je Schritt, etwa 30, 35328 oder 1e6</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Add or Move Labels</source>
        <translation>Beschriftungen hinzufügen oder verschieben</translation>
    </message>
    <message>
        <source>Click to add a label. Drag one to move it, or click it to change it. Esc ends.</source>
        <translation>Klicken Sie, um eine Beschriftung hinzuzufügen. Ziehen verschiebt sie, ein Klick ändert sie. Esc beendet.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>A label cannot lie this far out.</source>
        <translation>So weit draußen kann keine Beschriftung liegen.</translation>
    </message>
    <message>
        <source>Text; with none, the label is removed</source>
        <translation>Text; ohne Text wird die Beschriftung entfernt</translation>
    </message>
    <message>
        <source>Follow the Viewer Script</source>
        <translation>Dem Viewer-Skript folgen</translation>
    </message>
    <message>
        <source>Look here first for rule files; repeatable.</source>
        <translation>Zuerst hier nach Regeldateien suchen; wiederholbar.</translation>
    </message>
    <message>
        <source>there is no folder “%1”</source>
        <translation>es gibt keinen Ordner „%1“</translation>
    </message>
    <message>
        <source>the convolution engine runs no markings, so only the live cells were kept</source>
        <translation>die Engine convolution führt keine Markierungen aus, daher wurden nur die lebenden Zellen behalten</translation>
    </message>
    <message>
        <source>Advance Selection</source>
        <translation>Auswahl weiterrechnen</translation>
    </message>
    <message>
        <source>Advance Outside</source>
        <translation>Umgebung weiterrechnen</translation>
    </message>
    <message>
        <source>the area is too large: the limit is %1 cells</source>
        <translation>der Bereich ist zu groß: die Grenze liegt bei %1 Zellen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Generation festlegen</translation>
    </message>
    <message>
        <source>under this rule, an even generation must stay even, and an odd one odd</source>
        <translation>bei dieser Regel muss eine gerade Generation gerade bleiben und eine ungerade ungerade</translation>
    </message>
    <message>
        <source>Make This the Start</source>
        <translation>Dies zum Anfang machen</translation>
    </message>
    <message>
        <source>Reset now comes back to this world.</source>
        <translation>Zurücksetzen führt jetzt zu dieser Welt.</translation>
    </message>
    <message>
        <source>this format cannot hold the bookmarks</source>
        <translation>dieses Format kann die Lesezeichen nicht speichern</translation>
    </message>
    <message>
        <source>From the Life Lexicon, by Stephen A. Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).</source>
        <translation>Aus dem Life Lexicon von Stephen A. Silver, aktualisiert von Dave Greene und David Bell (CC BY-SA 3.0).</translation>
    </message>
    <message>
        <source>The cells are triangles.</source>
        <translation>Die Zellen sind Dreiecke.</translation>
    </message>
    <message>
        <source>This piece does not repeat, so it cannot go further back.</source>
        <translation>Dieses Teil wiederholt sich nicht und kann daher nicht weiter zurück.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Only a still life, an oscillator or a spaceship has an apgcode.</source>
        <translation>Nur Stillleben, Oszillatoren und Raumschiffe haben einen apgcode.</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>Kopieren als</translation>
    </message>
    <message>
        <source>Plain RLE, for a Forum</source>
        <translation>Reines RLE, für ein Forum</translation>
    </message>
    <message>
        <source>Tile with the Clipboard</source>
        <translation>Mit der Zwischenablage kacheln</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1</source>
        <translation>Die Zwischenablage kann nicht eingefügt werden: %1</translation>
    </message>
    <message>
        <source>The clipboard held another version of this world&apos;s rule, which it now has.</source>
        <translation>Die Zwischenablage enthielt eine andere Fassung der Regel dieser Welt, die jetzt gilt.</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Keine Vorschau</translation>
    </message>
    <message>
        <source>Next Paste Mode</source>
        <translation>Nächster Einfügemodus</translation>
    </message>
    <message>
        <source>Ghost: Look Twice as Far</source>
        <translation>Vorschau: doppelt so weit</translation>
    </message>
    <message>
        <source>Ghost: Look Half as Far</source>
        <translation>Vorschau: halb so weit</translation>
    </message>
    <message>
        <source>Advance Selection or Paste</source>
        <translation>Auswahl oder Eingefügtes weiterrechnen</translation>
    </message>
    <message>
        <source>Step the Paste Back</source>
        <translation>Eingefügtes zurückrechnen</translation>
    </message>
    <message>
        <source>Selected: %1 × %2, population %3</source>
        <translation>Ausgewählt: %1 × %2, Population %3</translation>
    </message>
    <message>
        <source>This pattern has no comments.</source>
        <translation>Dieses Muster hat keine Kommentare.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Auswahl speichern…</translation>
    </message>
    <message>
        <source>Open Selection in a Tab</source>
        <translation>Auswahl in einem Tab öffnen</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>Teil von %1</translation>
    </message>
    <message>
        <source>Next Pattern</source>
        <translation>Nächstes Muster</translation>
    </message>
    <message>
        <source>Previous Pattern</source>
        <translation>Voriges Muster</translation>
    </message>
    <message>
        <source>Add Selection to My Library…</source>
        <translation>Auswahl zu meiner Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Search the Library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Search names, authors, comments, rules and apgcodes</source>
        <translation>Namen, Autoren, Kommentare, Regeln und apgcodes durchsuchen</translation>
    </message>
    <message>
        <source>Choose a pattern in the library first.</source>
        <translation>Wählen Sie zuerst ein Muster in der Bibliothek.</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Meine Bibliothek</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
        <source>Your library already has a pattern of that name.</source>
        <translation>Ihre Bibliothek hat schon ein Muster dieses Namens.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Rotate or Flip</source>
        <translation>Drehen oder spiegeln</translation>
    </message>
    <message>
        <source>Fill or Clear</source>
        <translation>Füllen oder leeren</translation>
    </message>
    <message>
        <source>Advance a Part</source>
        <translation>Einen Teil weiterrechnen</translation>
    </message>
    <message>
        <source>Save or Open the Selection</source>
        <translation>Auswahl speichern oder öffnen</translation>
    </message>
    <message>
        <source>Set the Generation&apos;s Number…</source>
        <translation>Nummer der Generation festlegen…</translation>
    </message>
    <message>
        <source>The cells stay as they are, and the timeline starts again from this number</source>
        <translation>Die Zellen bleiben, wie sie sind, und die Zeitleiste beginnt neu bei dieser Zahl</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Add a Bookmark…</source>
        <translation>Lesezeichen hinzufügen…</translation>
    </message>
    <message>
        <source>A name for this place and generation</source>
        <translation>Ein Name für diesen Ort und diese Generation</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This is the place. Its generation, %1, lies before the timeline&apos;s start.</source>
        <translation>Dies ist der Ort. Seine Generation, %1, liegt vor dem Anfang der Zeitleiste.</translation>
    </message>
    <message>
        <source>The viewer script no longer loops, so that your edit stays.</source>
        <translation>Das Viewer-Skript wiederholt sich nicht mehr, damit Ihre Änderung bleibt.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here; expected: %2</source>
        <translation>„%1“ kann hier nicht stehen; erwartet: %2</translation>
    </message>
    <message>
        <source>“%1” is neither a variable nor a state below %2</source>
        <translation>„%1“ ist weder eine Variable noch ein Zustand unter %2</translation>
    </message>
    <message>
        <source>a table must begin with n_states, neighborhood and symmetries</source>
        <translation>eine Tabelle muss mit n_states, neighborhood und symmetries beginnen</translation>
    </message>
    <message>
        <source>A gun of period %1. Each period it emits %2.</source>
        <translation>Eine Kanone der Periode %1. In jeder Periode stößt sie %2 aus.</translation>
    </message>
    <message>
        <source>A rake of period %1 that moves at %2. Each period it emits %3.</source>
        <translation>Ein Rechen der Periode %1, der sich mit %2 bewegt. In jeder Periode stößt er %3 aus.</translation>
    </message>
    <message>
        <source>A puffer of period %1 that moves at %2. Each period it leaves %3.</source>
        <translation>Ein Puffer der Periode %1, der sich mit %2 bewegt. In jeder Periode hinterlässt er %3.</translation>
    </message>
    <message>
        <source>the search&apos;s “%1” is missing or damaged</source>
        <translation>„%1“ fehlt in der Suche oder ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a saved search, or it is cut short</source>
        <translation>dies ist keine gespeicherte Suche, oder sie ist unvollständig</translation>
    </message>
    <message>
        <source>this search was saved by a later version of Rainbow Life</source>
        <translation>diese Suche wurde mit einer neueren Version von Rainbow Life gespeichert</translation>
    </message>
    <message>
        <source>a search needs a rule with two states and range 1, which %1 is not</source>
        <translation>eine Suche braucht eine Regel mit zwei Zuständen und Reichweite 1; %1 ist keine solche</translation>
    </message>
    <message>
        <source>Soup search</source>
        <translation>Ursuppensuche</translation>
    </message>
    <message>
        <source>an inheritance needs a name of its own, in small letters, digits, - and _</source>
        <translation>eine Vererbung braucht einen eigenen Namen aus Kleinbuchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>a soup with four-fold, eight-fold or diagonal symmetry must be square</source>
        <translation>eine Ursuppe mit vierfacher, achtfacher oder diagonaler Symmetrie muss quadratisch sein</translation>
    </message>
    <message>
        <source>there are too many cells for a cell array</source>
        <translation>es sind zu viele Zellen für eine Zellenliste</translation>
    </message>
    <message>
        <source>argument %1 must be %2</source>
        <translation>Argument %1 muss Folgendes sein: %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von: %1</translation>
    </message>
    <message>
        <source>an array of whole numbers</source>
        <translation>eine Liste ganzer Zahlen</translation>
    </message>
    <message>
        <source>{} or {x, y, width, height}</source>
        <translation>{} oder {x, y, Breite, Höhe}</translation>
    </message>
    <message>
        <source>a cell array with states from 0 to 255</source>
        <translation>eine Zellenliste mit Zuständen von 0 bis 255</translation>
    </message>
    <message>
        <source>a table of settings</source>
        <translation>eine Tabelle mit Einstellungen</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>%1,%2 is outside the grid</source>
        <translation>%1,%2 liegt außerhalb des Gitters</translation>
    </message>
    <message>
        <source>the inheritance holds too much data</source>
        <translation>die Vererbung enthält zu viele Daten</translation>
    </message>
    <message>
        <source>the inheritance has failed: %1</source>
        <translation>die Vererbung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>it must return a colour, from 0 to 0xffffff</source>
        <translation>sie muss eine Farbe von 0 bis 0xffffff liefern</translation>
    </message>
    <message>
        <source>Written in Lua. It lasts until Rainbow Life is closed.</source>
        <translation>In Lua geschrieben. Sie gilt, bis Rainbow Life beendet wird.</translation>
    </message>
    <message>
        <source>the script needs more than its share of the memory limit, %1 MB</source>
        <translation>das Skript braucht mehr als seinen Anteil an der Speichergrenze, %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a whole number up to 2^62</source>
        <translation>„%1“ ist keine ganze Zahl bis 2^62</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>eine Palette hat 1 bis %1 Farben</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>no more layers can be added</source>
        <translation>es können keine weiteren Ebenen hinzugefügt werden</translation>
    </message>
    <message>
        <source>there is only one layer</source>
        <translation>es gibt nur eine Ebene</translation>
    </message>
    <message>
        <source>there is no option “%1”</source>
        <translation>es gibt keine Option „%1“</translation>
    </message>
    <message>
        <source>Rainbow Life does not have this function</source>
        <translation>Rainbow Life hat diese Funktion nicht</translation>
    </message>
    <message>
        <source>Large object, %1×%2, of %3 cells</source>
        <translation>Großes Objekt, %1×%2, aus %3 Zellen</translation>
    </message>
    <message>
        <source>What Lives Here?</source>
        <translation>Was lebt hier?</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Lua, such as %1</source>
        <translation>Lua, etwa %1</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translation>Skript ausführen…</translation>
    </message>
    <message>
        <source>Recent Scripts</source>
        <translation>Letzte Skripte</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>My Scripts</source>
        <translation>Meine Skripte</translation>
    </message>
    <message>
        <source>Golly&apos;s Scripts</source>
        <translation>Gollys Skripte</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Anhalten (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>The script “%1” is about to replace a file.</source>
        <translation>Das Skript „%1“ will eine Datei ersetzen.</translation>
    </message>
    <message>
        <source>A script is running already. Esc stops it.</source>
        <translation>Es läuft bereits ein Skript. Esc hält es an.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Das Skript wurde angehalten.</translation>
    </message>
    <message>
        <source>The script has stopped with an error.</source>
        <translation>Das Skript wurde mit einem Fehler beendet.</translation>
    </message>
    <message>
        <source>the script was stopped, since its world was changed meanwhile</source>
        <translation>das Skript wurde angehalten, weil seine Welt inzwischen geändert wurde</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Rechen</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>First soup</source>
        <translation>Erste Ursuppe</translation>
    </message>
    <message>
        <source>1 in %1 soups</source>
        <translation>1 in %1 Ursuppen</translation>
    </message>
    <message>
        <source>%1 a soup</source>
        <translation>%1 je Ursuppe</translation>
    </message>
    <message>
        <source>Open the soup that made it</source>
        <translation>Die Ursuppe öffnen, aus der es entstand</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Ursuppensuche</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Notable soups</source>
        <translation>Besondere Ursuppen</translation>
    </message>
    <message>
        <source>Open Search…</source>
        <translation>Suche öffnen…</translation>
    </message>
    <message>
        <source>Open Search</source>
        <translation>Suche öffnen</translation>
    </message>
    <message>
        <source>Save Search…</source>
        <translation>Suche speichern…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>Suche speichern</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Earlier Searches</source>
        <translation>Frühere Suchen</translation>
    </message>
    <message>
        <source>Open, save or export</source>
        <translation>Öffnen, speichern oder exportieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Runs random 16×16 soups under the current rule, and counts what they leave.</source>
        <translation>Lässt zufällige 16×16-Ursuppen mit der aktuellen Regel laufen und zählt, was übrig bleibt.</translation>
    </message>
    <message>
        <source>Soups: %1</source>
        <translation>Ursuppen: %1</translation>
    </message>
    <message>
        <source>Unsettled: %1</source>
        <translation>Nicht beruhigt: %1</translation>
    </message>
    <message>
        <source>New Search</source>
        <translation>Neue Suche</translation>
    </message>
    <message>
        <source>Long-lived</source>
        <translation>Langlebig</translation>
    </message>
    <message>
        <source>About %1 generations</source>
        <translation>Etwa %1 Generationen</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>%1 cells once settled</source>
        <translation>%1 Zellen am Ende</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Nicht beruhigt</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Ursuppe</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Go On without Colour</source>
        <translation>Ohne Farbe fortfahren</translation>
    </message>
    <message>
        <source>Keep the colours</source>
        <translation>Farben behalten</translation>
    </message>
    <message>
        <source>Colour makes this run over a thousand times slower.</source>
        <translation>Die Farbe macht diesen Lauf über tausendmal langsamer.</translation>
    </message>
    <message>
        <source>Colour makes this run about %1 times slower.</source>
        <translation>Die Farbe macht diesen Lauf etwa %1-mal langsamer.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Two mirrors</source>
        <translation>Zwei Spiegel</translation>
    </message>
    <message>
        <source>Two diagonals</source>
        <translation>Zwei Diagonalen</translation>
    </message>
    <message>
        <source>too many files are given</source>
        <translation>es sind zu viele Dateien angegeben</translation>
    </message>
    <message>
        <source>Run many random soups, and count the objects that they leave.</source>
        <translation>Viele zufällige Ursuppen laufen lassen und die übrigen Objekte zählen.</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one that was written for Golly.</source>
        <translation>Ein Lua-Skript ausführen, etwa eines, das für Golly geschrieben wurde.</translation>
    </message>
    <message>
        <source>The answer to the script&apos;s next question; repeatable.</source>
        <translation>Die Antwort auf die nächste Frage des Skripts; wiederholbar.</translation>
    </message>
    <message>
        <source>give a script to run</source>
        <translation>geben Sie ein Skript an</translation>
    </message>
    <message>
        <source>Rule: %1
Symmetry: %2
Root: %3
Soups: %4
Unsettled: %5</source>
        <translation>Regel: %1
Symmetrie: %2
Wurzel: %3
Ursuppen: %4
Nicht beruhigt: %5</translation>
    </message>
    <message>
        <source>First unsettled: %1</source>
        <translation>Erste nicht beruhigte: %1</translation>
    </message>
    <message>
        <source>Longest-lived: %1, about %2 generations</source>
        <translation>Am langlebigsten: %1, etwa %2 Generationen</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (Life).</source>
        <translation>Jede mit zwei Zuständen und Reichweite 1 (Life).</translation>
    </message>
    <message>
        <source>How many (10000).</source>
        <translation>Wie viele (10000).</translation>
    </message>
    <message>
        <source>The text from which the soups are made (rainbow).</source>
        <translation>Der Text, aus dem die Ursuppen entstehen (rainbow).</translation>
    </message>
    <message>
        <source>search takes no file</source>
        <translation>search nimmt keine Datei</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>too many inheritances have been defined</source>
        <translation>es wurden zu viele Vererbungen definiert</translation>
    </message>
    <message>
        <source>%1: this is compiled Lua, and only a script&apos;s text can be run</source>
        <translation>%1: Dies ist kompiliertes Lua; nur der Text eines Skripts kann ausgeführt werden</translation>
    </message>
    <message>
        <source>“%1” is not a frame that Rainbow Life has marked as its own</source>
        <translation>„%1“ ist kein Einzelbild, das Rainbow Life als sein eigenes gekennzeichnet hat</translation>
    </message>
    <message>
        <source>of its timeline, only the start and the last edit fit in the picture</source>
        <translation>von der Zeitleiste passen nur der Anfang und die letzte Änderung in das Bild</translation>
    </message>
    <message>
        <source>its timeline does not fit in the picture, which holds only the present generation</source>
        <translation>die Zeitleiste passt nicht in das Bild, das nur die jetzige Generation enthält</translation>
    </message>
    <message>
        <source>this format cannot hold the start and the later edits</source>
        <translation>dieses Format kann den Anfang und die späteren Änderungen nicht speichern</translation>
    </message>
    <message>
        <source>this world&apos;s rule lacks some of the pattern&apos;s states, which were left out</source>
        <translation>der Regel dieser Welt fehlen einige Zustände des Musters; sie wurden weggelassen</translation>
    </message>
    <message>
        <source>its timeline was left out, so it starts here: %1</source>
        <translation>die Zeitleiste wurde weggelassen, darum beginnt die Welt hier: %1</translation>
    </message>
    <message>
        <source>another program has changed the world since</source>
        <translation>ein anderes Programm hat die Welt seitdem verändert</translation>
    </message>
    <message>
        <source>its start and earlier edits</source>
        <translation>den Anfang und die früheren Änderungen</translation>
    </message>
    <message>
        <source>too large: a palette holds at most %1 MB</source>
        <translation>zu groß: eine Palette umfasst höchstens %1 MB</translation>
    </message>
    <message>
        <source>its marks were dropped, since it runs under %1</source>
        <translation>die Markierungen wurden verworfen, da das Muster unter %1 läuft</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>its viewer script pastes cells at a later generation, which Rainbow Life does not do</source>
        <translation>das Viewer-Skript fügt in einer späteren Generation Zellen ein, was Rainbow Life nicht tut</translation>
    </message>
    <message>
        <source>its viewer script changes cells with %1, which Rainbow Life does not do</source>
        <translation>das Viewer-Skript ändert Zellen mit %1, was Rainbow Life nicht tut</translation>
    </message>
    <message>
        <source>“%1” is neither RLE nor the name of any</source>
        <translation>„%1“ ist weder RLE noch ein Name dafür</translation>
    </message>
    <message>
        <source>its pastes are run for too long: the limit is %1 generations</source>
        <translation>das Eingefügte wird zu lange weitergerechnet: die Grenze liegt bei %1 Generationen</translation>
    </message>
    <message>
        <source>too many pastes: the limit is %1</source>
        <translation>zu viele Einfügungen: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>its viewer script cannot paste “%1”: %2</source>
        <translation>das Viewer-Skript kann „%1“ nicht einfügen: %2</translation>
    </message>
    <message>
        <source>its viewer script pastes cells outside the grid, which were left out</source>
        <translation>das Viewer-Skript fügt Zellen außerhalb des Gitters ein; sie wurden weggelassen</translation>
    </message>
    <message>
        <source>the pastes that its viewer script repeats</source>
        <translation>die Einfügungen, die das Viewer-Skript wiederholt</translation>
    </message>
    <message>
        <source>it was opened as it was saved, without the pastes of its viewer script</source>
        <translation>die Welt wurde wie gespeichert geöffnet, ohne die Einfügungen ihres Viewer-Skripts</translation>
    </message>
    <message>
        <source>the cells of its viewer script were left out: %1</source>
        <translation>die Zellen des Viewer-Skripts wurden weggelassen: %1</translation>
    </message>
    <message>
        <source>a paste fills too large an area: the limit is %1 cells</source>
        <translation>eine Einfügung füllt eine zu große Fläche: die Grenze liegt bei %1 Zellen</translation>
    </message>
    <message>
        <source>only the first %1 words of its viewer script are followed</source>
        <translation>nur die ersten %1 Wörter des Viewer-Skripts werden befolgt</translation>
    </message>
    <message>
        <source>only its first %1 labels are shown</source>
        <translation>nur die ersten %1 Beschriftungen werden gezeigt</translation>
    </message>
    <message>
        <source>only the first %1 characters of a label are shown</source>
        <translation>nur die ersten %1 Zeichen einer Beschriftung werden gezeigt</translation>
    </message>
    <message>
        <source>“Nb” was taken as the checkerboard NB, as in Golly; CAViewer means ND by it</source>
        <translation>„Nb“ wurde wie in Golly als das Schachbrett NB gelesen; CAViewer meint damit ND</translation>
    </message>
    <message>
        <source>programs disagree about the name “%1”; here it is %2, as in LifeViewer</source>
        <translation>Programme verstehen den Namen „%1“ verschieden; hier ist es %2, wie in LifeViewer</translation>
    </message>
    <message>
        <source>Go to the Last Edit</source>
        <translation>Zur letzten Änderung</translation>
    </message>
    <message>
        <source>This tab could not be brought back: %1</source>
        <translation>Dieser Tab ließ sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>its name, comments and look</source>
        <translation>den Namen, die Kommentare und das Aussehen</translation>
    </message>
    <message>
        <source>this folder cannot be written</source>
        <translation>in diesen Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Its file is no longer on disk.</source>
        <translation>Die Datei ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Its file has changed on disk.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>It has run to generation %1. Saving keeps its start as well.</source>
        <translation>Die Welt ist bis Generation %1 gelaufen. Beim Speichern bleibt auch ihr Anfang erhalten.</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>the file holds generation %1, which this tab no longer goes back to</source>
        <translation>die Datei enthält Generation %1, zu der dieser Tab nicht mehr zurückführt</translation>
    </message>
    <message>
        <source>Save the Start</source>
        <translation>Den Anfang speichern</translation>
    </message>
    <message>
        <source>Save Generation %1</source>
        <translation>Generation %1 speichern</translation>
    </message>
    <message>
        <source>“%1” holds generation %2, and this tab is at generation %3. Which should the file show?</source>
        <translation>„%1“ enthält Generation %2, und dieser Tab steht bei Generation %3. Welche soll die Datei zeigen?</translation>
    </message>
    <message>
        <source>It keeps your start and your edits either way. Save will not ask again for this tab.</source>
        <translation>Ihr Anfang und Ihre Änderungen bleiben in beiden Fällen erhalten. Für diesen Tab wird nicht noch einmal gefragt.</translation>
    </message>
    <message>
        <source>generation %1 would take the place of generation %2</source>
        <translation>Generation %1 würde an die Stelle von Generation %2 treten</translation>
    </message>
    <message>
        <source>The rest is too long to show here. It is kept, and is saved with the world.</source>
        <translation>Der Rest ist zu lang, um hier gezeigt zu werden. Er bleibt erhalten und wird mit der Welt gespeichert.</translation>
    </message>
    <message>
        <source>Press Enter to use this rule.</source>
        <translation>Drücken Sie die Eingabetaste, um diese Regel zu verwenden.</translation>
    </message>
    <message>
        <source>Use That Rule</source>
        <translation>Jene Regel verwenden</translation>
    </message>
    <message>
        <source>This world has its own copy of %1, and not the built-in rule.</source>
        <translation>Diese Welt hat ihre eigene Fassung von %1 und nicht die eingebaute Regel.</translation>
    </message>
    <message>
        <source>The rule in %1 differs from the copy that this world runs.</source>
        <translation>Die Regel in %1 weicht von der Fassung ab, unter der diese Welt läuft.</translation>
    </message>
    <message>
        <source>Your tabs could not be kept for the next start.</source>
        <translation>Ihre Tabs ließen sich nicht für den nächsten Start aufbewahren.</translation>
    </message>
    <message>
        <source>Review Unsaved Work…</source>
        <translation>Ungespeicherte Arbeit durchsehen…</translation>
    </message>
    <message>
        <source>The tabs from last time</source>
        <translation>Die Tabs vom letzten Mal</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>Geschlossenen Tab wieder öffnen</translation>
    </message>
    <message>
        <source>A world holds at most %1 labels.</source>
        <translation>Eine Welt hat höchstens %1 Beschriftungen.</translation>
    </message>
    <message>
        <source>It will not be replaced. Choose another name or folder.</source>
        <translation>Es wird nicht ersetzt. Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>the built-in one</source>
        <translation>die eingebaute</translation>
    </message>
    <message>
        <source>it runs its own copy of the rule %1, and not %2; for that, give --rule %3</source>
        <translation>das Muster läuft unter seiner eigenen Fassung der Regel %1 und verwendet nicht %2; geben Sie dafür --rule %3 an</translation>
    </message>
    <message>
        <source>it was read without %1</source>
        <translation>sie wurde ohne %1 gelesen</translation>
    </message>
    <message>
        <source>it holds its start and edits, and the command line writes only the present</source>
        <translation>sie enthält ihren Anfang und ihre Änderungen, und die Kommandozeile schreibt nur die Gegenwart</translation>
    </message>
    <message>
        <source>%1; give --force to write over it</source>
        <translation>%1; geben Sie --force an, um sie zu überschreiben</translation>
    </message>
    <message>
        <source>this file is an input, and the output would not hold it whole</source>
        <translation>diese Datei ist eine Eingabe, und die Ausgabe würde sie nicht vollständig enthalten</translation>
    </message>
    <message>
        <source>Write over an input that the output would not hold whole, or over frames that are not ours.</source>
        <translation>Eine Eingabe überschreiben, die die Ausgabe nicht vollständig enthielte, oder fremde Einzelbilder.</translation>
    </message>
    <message>
        <source>a cell list holds no rule, so it was opened under %1</source>
        <translation>eine Zellenliste enthält keine Regel, darum wurde sie unter %1 geöffnet</translation>
    </message>
    <message>
        <source>some of its text is not UTF-8, and those letters could not be read</source>
        <translation>ein Teil des Textes ist nicht UTF-8, und diese Buchstaben ließen sich nicht lesen</translation>
    </message>
    <message>
        <source>letters that are not UTF-8</source>
        <translation>Buchstaben, die nicht UTF-8 sind</translation>
    </message>
    <message>
        <source>This takes the place of your edit at generation %1. Undo brings that back.</source>
        <translation>Dies tritt an die Stelle Ihrer Änderung in Generation %1. Rückgängig holt sie wieder.</translation>
    </message>
    <message>
        <source>Press Enter to use this rule, which lacks some of the present states.</source>
        <translation>Drücken Sie die Eingabetaste, um diese Regel zu verwenden, der einige der jetzigen Zustände fehlen.</translation>
    </message>
    <message>
        <source>%1. This world keeps its old rule.</source>
        <translation>%1. Diese Welt behält ihre bisherige Regel.</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>Säen</translation>
    </message>
    <message>
        <source>This run leaves your edit at generation %1 behind. Run &gt; Timeline &gt; Go to the Last Edit brings it back.</source>
        <translation>Dieser Lauf lässt Ihre Änderung in Generation %1 zurück. Lauf &gt; Zeitleiste &gt; Zur letzten Änderung holt sie wieder.</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>Diese Ansicht schließen</translation>
    </message>
    <message>
        <source>The tab that this view shows</source>
        <translation>Der Tab, den diese Ansicht zeigt</translation>
    </message>
    <message>
        <source>Draw in All the Palette&apos;s Colours</source>
        <translation>In allen Farben der Palette zeichnen</translation>
    </message>
    <message>
        <source>Draw in Another Colour…</source>
        <translation>In einer anderen Farbe zeichnen…</translation>
    </message>
    <message>
        <source>Draw in the Next Colour</source>
        <translation>In der nächsten Farbe zeichnen</translation>
    </message>
    <message>
        <source>Draw in %1</source>
        <translation>In %1 zeichnen</translation>
    </message>
    <message>
        <source>Pick a Colour from a Cell</source>
        <translation>Farbe einer Zelle aufnehmen</translation>
    </message>
    <message>
        <source>A command, rule, preset, pattern, script or page of the manual</source>
        <translation>Befehl, Regel, Vorlage, Muster, Skript oder Seite des Handbuchs</translation>
    </message>
    <message>
        <source>Find Anything</source>
        <translation>Alles finden</translation>
    </message>
    <message>
        <source>This cannot be done just now.</source>
        <translation>Das geht im Moment nicht.</translation>
    </message>
    <message>
        <source>Enter opens it, and Shift+Enter stamps it into this world.</source>
        <translation>Eingabe öffnet es, Umschalt+Eingabe stempelt es in diese Welt.</translation>
    </message>
    <message>
        <source>The arrows choose, Enter does it, and Esc closes.</source>
        <translation>Die Pfeile wählen, Eingabe führt aus, Esc schließt.</translation>
    </message>
    <message>
        <source>Choose a Key</source>
        <translation>Taste wählen</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Drücken Sie die Taste für „%1“.</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Esc lässt alles, wie es ist.</translation>
    </message>
    <message>
        <source>Rainbow Life&apos;s keys</source>
        <translation>Tasten von Rainbow Life</translation>
    </message>
    <message>
        <source>Golly&apos;s keys</source>
        <translation>Tasten von Golly</translation>
    </message>
    <message>
        <source>Change the Key…</source>
        <translation>Taste ändern…</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Usual Key</source>
        <translation>Übliche Taste</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>The keys to start from</source>
        <translation>Die Tasten, von denen ausgegangen wird</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”.</source>
        <translation>%1 ist die Taste für „%2“.</translation>
    </message>
    <message>
        <source>Use it for “%1” instead?</source>
        <translation>Stattdessen für „%1“ verwenden?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>This file also holds an edit at generation %1. Run &gt; Timeline &gt; Go to the Last Edit shows it.</source>
        <translation>Diese Datei enthält auch eine Änderung in Generation %1. Lauf &gt; Zeitleiste &gt; Zur letzten Änderung zeigt sie.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>How the piece meets what is under it</source>
        <translation>Wie das Stück auf das trifft, was darunter liegt</translation>
    </message>
    <message>
        <source>Generations after the piece lands</source>
        <translation>Generationen nach dem Ablegen des Stücks</translation>
    </message>
    <message>
        <source>Similar rules</source>
        <translation>Ähnliche Regeln</translation>
    </message>
    <message>
        <source>Use my pattern</source>
        <translation>Mit meinem Muster</translation>
    </message>
    <message>
        <source>As large as the cells need</source>
        <translation>So groß, wie die Zellen brauchen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1, so it may not work here. A double click in the library opens it under its own.</source>
        <translation>Dieses Muster wurde für die Regel %1 gemacht und funktioniert hier vielleicht nicht. Ein Doppelklick in der Bibliothek öffnet es mit seiner eigenen.</translation>
    </message>
    <message>
        <source>Fit the Selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Edit the palette</source>
        <translation>Palette bearbeiten</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Double-click to change one.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
    <message>
        <source>Marks and Trails</source>
        <translation>Markierungen und Spuren</translation>
    </message>
    <message>
        <source>None (the Plain Rule)</source>
        <translation>Keine (die einfache Regel)</translation>
    </message>
    <message>
        <source>Trails and Marked Cells (History)</source>
        <translation>Spuren und markierte Zellen (History)</translation>
    </message>
    <message>
        <source>Trails and Many Kinds of Mark (Super)</source>
        <translation>Spuren und viele Arten von Markierungen (Super)</translation>
    </message>
    <message>
        <source>Walls, Sources and Probes (Investigator)</source>
        <translation>Wände, Quellen und Sonden (Investigator)</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>How the rule is edited</source>
        <translation>Wie die Regel bearbeitet wird</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>Shapes of</source>
        <translation>Formen von</translation>
    </message>
    <message>
        <source>Choose a count…</source>
        <translation>Anzahl wählen…</translation>
    </message>
    <message>
        <source>1 neighbour</source>
        <translation>1 Nachbarn</translation>
    </message>
    <message>
        <source>%1 neighbours</source>
        <translation>%1 Nachbarn</translation>
    </message>
    <message>
        <source>Edit the Weights…</source>
        <translation>Gewichte bearbeiten…</translation>
    </message>
    <message>
        <source>Open the Folder of My Scripts</source>
        <translation>Ordner meiner Skripte öffnen</translation>
    </message>
    <message>
        <source>The object is selected. Explore &gt; Show Ancestors traces it back to the soup&apos;s first cells.</source>
        <translation>Das Objekt ist ausgewählt. „Vorfahren zeigen“ im Menü Erkunden verfolgt es zu den ersten Zellen der Ursuppe zurück.</translation>
    </message>
    <message>
        <source>Starts again under the current rule, with this symmetry and seed</source>
        <translation>Beginnt neu mit der aktuellen Regel, dieser Symmetrie und diesem Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same soups</source>
        <translation>Derselbe Startwert ergibt dieselben Ursuppen</translation>
    </message>
    <message>
        <source>Seed (optional)</source>
        <translation>Startwert (optional)</translation>
    </message>
    <message>
        <source>The Window of “%1”</source>
        <translation>Das Fenster von „%1“</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Tastenkürzel…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Use the rule %1</source>
        <translation>Die Regel %1 verwenden</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>A New Window</source>
        <translation>Ein neues Fenster</translation>
    </message>
    <message>
        <source>Move Tab To</source>
        <translation>Tab verschieben in</translation>
    </message>
    <message>
        <source>Start a New Soup</source>
        <translation>Neue Ursuppe beginnen</translation>
    </message>
    <message>
        <source>Sow Fresh Cells until I Edit</source>
        <translation>Frische Zellen säen, bis ich etwas ändere</translation>
    </message>
    <message>
        <source>Or type rules, such as B36/S23</source>
        <translation>Oder Regeln eingeben, etwa B36/S23</translation>
    </message>
    <message>
        <source>Choose up to three. Each gets a copy of this world, and they run side by side.</source>
        <translation>Wählen Sie bis zu drei. Jede erhält eine Kopie dieser Welt, und sie laufen nebeneinander.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Other inheritances</source>
        <translation>Andere Vererbungen</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>there is room for three others at most</source>
        <translation>es ist Platz für höchstens drei weitere</translation>
    </message>
    <message>
        <source>Only in “%1”</source>
        <translation>Nur in „%1“</translation>
    </message>
    <message>
        <source>In another colour or state</source>
        <translation>In anderer Farbe oder anderem Zustand</translation>
    </message>
    <message>
        <source>The same in both</source>
        <translation>In beiden gleich</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>Eine Ansicht</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>Zwei Ansichten</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>Vier Ansichten</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>Koppeln</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Next View</source>
        <translation>Nächste Ansicht</translation>
    </message>
    <message>
        <source>Step size %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Timeline, with the population</source>
        <translation>Zeitleiste, mit der Population</translation>
    </message>
    <message>
        <source>Add Cells</source>
        <translation>Zellen hinzufügen</translation>
    </message>
    <message>
        <source>Replace (Copy)</source>
        <translation>Ersetzen (Copy)</translation>
    </message>
    <message>
        <source>Toggle (Xor)</source>
        <translation>Umschalten (Xor)</translation>
    </message>
    <message>
        <source>Mask (And)</source>
        <translation>Maskieren (And)</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Ghost: cells gained (grey) and lost (red)</source>
        <translation>Vorschau: gewonnen (grau), verloren (rot)</translation>
    </message>
    <message>
        <source>Begin at this world&apos;s start, and not at the present generation</source>
        <translation>Am Anfang dieser Welt beginnen, nicht in der jetzigen Generation</translation>
    </message>
    <message>
        <source>Cells in view</source>
        <translation>Zellen in der Ansicht</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>this run is too vast for a long exposure: %1</source>
        <translation>dieser Lauf ist zu groß für eine Langzeitbelichtung: %1</translation>
    </message>
    <message>
        <source>visiting every generation would take more than %1 seconds</source>
        <translation>jede Generation zu durchlaufen würde mehr als %1 Sekunden dauern</translation>
    </message>
    <message>
        <source>the places that have been live would take more than %1 MB</source>
        <translation>die Orte, die lebendig waren, würden mehr als %1 MB belegen</translation>
    </message>
    <message>
        <source>no installed font has the letter “%1”</source>
        <translation>keine installierte Schrift hat das Zeichen „%1“</translation>
    </message>
    <message>
        <source>lettering has at most %1 characters</source>
        <translation>ein Schriftzug hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>lettering is from %1 to %2 cells high</source>
        <translation>ein Schriftzug ist %1 bis %2 Zellen hoch</translation>
    </message>
    <message>
        <source>the text has no letters that can be drawn</source>
        <translation>der Text hat keine Zeichen, die sich zeichnen lassen</translation>
    </message>
    <message>
        <source>lettering of %1×%2 cells is too large; make it lower, or shorter</source>
        <translation>ein Schriftzug von %1×%2 Zellen ist zu groß; er muss niedriger oder kürzer sein</translation>
    </message>
    <message>
        <source>the letters are too thin to be drawn so low</source>
        <translation>die Zeichen sind zu dünn für diese Höhe</translation>
    </message>
    <message>
        <source>a file size such as 5MB or 800kB</source>
        <translation>eine Dateigröße wie 5MB oder 800kB</translation>
    </message>
    <message>
        <source>two views such as 0,0,2:40,-10,12.5, each a cell and a scale above 0 and up to %1</source>
        <translation>zwei Ansichten wie 0,0,2:40,-10,12.5, jede eine Zelle und ein Maßstab über 0 und bis %1</translation>
    </message>
    <message>
        <source>it cannot be made to fit in %1, since at its smallest it takes about %2; allow more, or record fewer generations</source>
        <translation>die Animation passt nicht in %1, denn selbst in der kleinsten Form braucht sie etwa %2; erlauben Sie mehr, oder nehmen Sie weniger Generationen auf</translation>
    </message>
    <message>
        <source>some quality</source>
        <translation>etwas Qualität</translation>
    </message>
    <message>
        <source>pixels (%1 × %2 instead of %3 × %4)</source>
        <translation>Pixel (%1 × %2 statt %3 × %4)</translation>
    </message>
    <message>
        <source>frames (one in %1 is kept)</source>
        <translation>Bilder (eines von %1 bleibt)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 und %3</translation>
    </message>
    <message>
        <source>to fit in %1, it gives up %2</source>
        <translation>um in %1 zu passen, verzichtet die Animation auf %2</translation>
    </message>
    <message>
        <source>a WebP has at most %1 pixels a side</source>
        <translation>ein WebP hat höchstens %1 Pixel pro Seite</translation>
    </message>
    <message>
        <source>there is no look named “%1”; there are %2</source>
        <translation>es gibt keinen Stil namens „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>a solid has at most %1×%1 cells and %2 generations</source>
        <translation>ein Körper hat höchstens %1×%1 Zellen und %2 Generationen</translation>
    </message>
    <message>
        <source>a solid holds at most %1 births; take fewer generations, or select a smaller part</source>
        <translation>ein Körper fasst höchstens %1 Geburten; weniger Generationen oder eine kleinere Auswahl helfen</translation>
    </message>
    <message>
        <source>the script has changed the world too often during its run for a long exposure</source>
        <translation>das Skript hat die Welt während des Laufs zu oft geändert für eine Langzeitbelichtung</translation>
    </message>
    <message>
        <source>no fonts are loaded</source>
        <translation>es sind keine Schriften geladen</translation>
    </message>
    <message>
        <source>a camera that moves from one view to another cannot loop seamlessly</source>
        <translation>eine Kamera, die von einer Ansicht zur anderen fährt, ergibt keine nahtlose Schleife</translation>
    </message>
    <message>
        <source>%1 needs a GIF, a WebP or an MP4 to write</source>
        <translation>%1 braucht ein GIF, ein WebP oder ein MP4 als Ausgabe</translation>
    </message>
    <message>
        <source>the long exposure begins at generation %1, the earliest that the timeline still has</source>
        <translation>die Langzeitbelichtung beginnt bei Generation %1, der frühesten, die die Zeitleiste noch hat</translation>
    </message>
    <message>
        <source>Press Play, or drag the slider to the left to go back in time.</source>
        <translation>Klicken Sie auf Abspielen, oder ziehen Sie den Regler nach links, um zurückzugehen.</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Click to see all its ancestors.</source>
        <translation>Ein Klick zeigt alle Vorfahren.</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Text…</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Höhe in Zellen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>Exposing…</source>
        <translation>Wird belichtet…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Hintergrundbild</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Dieser Bildschirm</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Verwendungszweck</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Stays still</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>Zooms in</source>
        <translation>Zoomt hinein</translation>
    </message>
    <message>
        <source>Zooms out</source>
        <translation>Zoomt heraus</translation>
    </message>
    <message>
        <source>Moves between two views</source>
        <translation>Fährt zwischen zwei Ansichten</translation>
    </message>
    <message>
        <source>Follows the viewer script</source>
        <translation>Folgt dem Viewer-Skript</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Frames: %1, in %2 s.</source>
        <translation>Bilder: %1, in %2 s.</translation>
    </message>
    <message>
        <source>First view</source>
        <translation>Erste Ansicht</translation>
    </message>
    <message>
        <source>Last view</source>
        <translation>Letzte Ansicht</translation>
    </message>
    <message>
        <source>Drag and scroll to choose this view</source>
        <translation>Ziehen und scrollen, um diese Ansicht zu wählen</translation>
    </message>
    <message>
        <source>It runs under a rule of its own, in which the picture stays whole while its colours flow together, from the corners inwards.</source>
        <translation>Es läuft unter einer eigenen Regel: Das Bild bleibt ganz, und seine Farben zerfließen von den Ecken her.</translation>
    </message>
    <message>
        <source>Conway&apos;s Game of Life, in colour</source>
        <translation>Conways Spiel des Lebens, in Farbe</translation>
    </message>
    <message>
        <source>Learn it in five short lessons</source>
        <translation>In fünf kurzen Lektionen kennenlernen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>End the Lesson</source>
        <translation>Lektion beenden</translation>
    </message>
    <message>
        <source>Find Out</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Raten Sie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Your changes stay in a tab of their own.</source>
        <translation>Ihre Änderungen bleiben in einem eigenen Tab.</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>Stile…</translation>
    </message>
    <message>
        <source>Long Exposure</source>
        <translation>Langzeitbelichtung</translation>
    </message>
    <message>
        <source>Save This Look As…</source>
        <translation>Diesen Stil speichern unter…</translation>
    </message>
    <message>
        <source>Your own look.</source>
        <translation>Ein eigener Stil.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Stile</translation>
    </message>
    <message>
        <source>Delete a Saved Look…</source>
        <translation>Gespeicherten Stil löschen…</translation>
    </message>
    <message>
        <source>A look changes the picture, and never the cells.</source>
        <translation>Ein Stil ändert das Bild, nie die Zellen.</translation>
    </message>
    <message>
        <source>A look needs a name.</source>
        <translation>Ein Stil braucht einen Namen.</translation>
    </message>
    <message>
        <source>Replace the look “%1”?</source>
        <translation>Den Stil „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>“%1” is now among the looks.</source>
        <translation>„%1“ ist jetzt bei den Stilen.</translation>
    </message>
    <message>
        <source>Delete a Saved Look</source>
        <translation>Gespeicherten Stil löschen</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>How strongly every place that has been live shows</source>
        <translation>Wie deutlich jeder Ort erscheint, der je lebendig war</translation>
    </message>
    <message>
        <source>This run is too vast for a long exposure, so none is shown.</source>
        <translation>Dieser Lauf ist zu groß für eine Langzeitbelichtung, daher wird keine gezeigt.</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Wie sie sind</translation>
    </message>
    <message>
        <source>Dark, as ink</source>
        <translation>Dunkel wie Tusche</translation>
    </message>
    <message>
        <source>A few flat inks</source>
        <translation>Wenige Volltöne</translation>
    </message>
    <message>
        <source>Space and Time…</source>
        <translation>Raum und Zeit…</translation>
    </message>
    <message>
        <source>Up to now</source>
        <translation>Bis jetzt</translation>
    </message>
    <message>
        <source>From now on</source>
        <translation>Ab jetzt</translation>
    </message>
    <message>
        <source>Space and Time</source>
        <translation>Raum und Zeit</translation>
    </message>
    <message>
        <source>Which generations</source>
        <translation>Welche Generationen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>%1 × %2 cells, from generation %3 at the foot to %4 at the top. Drag to turn it, and scroll to come closer.</source>
        <translation>%1 × %2 Zellen, von Generation %3 unten bis %4 oben. Ziehen dreht den Körper, Scrollen holt ihn näher.</translation>
    </message>
    <message>
        <source>No cell lives here in those generations.</source>
        <translation>In diesen Generationen lebt hier keine Zelle.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Kunst</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>--%1 needs an animation to write</source>
        <translation>--%1 braucht eine Animation als Ausgabe</translation>
    </message>
    <message>
        <source>A built-in or saved look, such as neon, ink or poster. Other options override its parts.</source>
        <translation>Ein eingebauter oder gespeicherter Stil wie neon, ink oder poster. Andere Optionen gehen seinen Teilen vor.</translation>
    </message>
    <message>
        <source>Pictures show every place that has been live in this run, in its last colour.</source>
        <translation>Bilder zeigen jeden Ort, der in diesem Lauf lebendig war, in seiner letzten Farbe.</translation>
    </message>
    <message>
        <source>An animation moves from the first view to the second: the cell in the middle, and pixels a cell.</source>
        <translation>Eine Animation fährt von der ersten Ansicht zur zweiten: die Zelle in der Mitte und Pixel pro Zelle.</translation>
    </message>
    <message>
        <source>Such as 5MB: an animation is made to fit, and says what was given up.</source>
        <translation>Etwa 5MB: Eine Animation wird passend gemacht und meldet, worauf verzichtet wurde.</translation>
    </message>
    <message>
        <source>Start from lettering instead of a file.</source>
        <translation>Mit einem Schriftzug statt einer Datei beginnen.</translation>
    </message>
    <message>
        <source>The height of the lettering (15).</source>
        <translation>Die Höhe des Schriftzugs (15).</translation>
    </message>
    <message>
        <source>give either a file (or - for standard input), --soup or --text</source>
        <translation>entweder eine Datei (oder - für die Standardeingabe), --soup oder --text angeben</translation>
    </message>
    <message>
        <source>--text-height goes with --text</source>
        <translation>--text-height gehört zu --text</translation>
    </message>
    <message>
        <source>How far an animation runs on from the script&apos;s last world (0).</source>
        <translation>Wie weit eine Animation von der letzten Welt des Skripts aus weiterläuft (0).</translation>
    </message>
    <message>
        <source>Rainbow Life does not build soups of the symmetry “%1”</source>
        <translation>Rainbow Life erzeugt keine Ursuppen der Symmetrie „%1“</translation>
    </message>
    <message>
        <source>give a soup&apos;s name</source>
        <translation>der Name einer Ursuppe fehlt</translation>
    </message>
    <message>
        <source>time cannot run backwards on a plane, since what crosses a wall is lost; use a torus</source>
        <translation>auf einer Ebene kann die Zeit nicht rückwärts laufen, da verloren geht, was eine Wand überquert; bitte einen Torus verwenden</translation>
    </message>
    <message>
        <source>time cannot run backwards under %1; it can under a Margolus or partitioned rule in which no two cases end alike</source>
        <translation>unter %1 kann die Zeit nicht rückwärts laufen; das geht unter einer Margolus- oder partitionierten Regel, in der keine zwei Fälle gleich enden</translation>
    </message>
    <message>
        <source>the generation cannot go below -2^61</source>
        <translation>die Generation kann nicht unter -2^61 sinken</translation>
    </message>
    <message>
        <source>it runs only rules that treat every place alike</source>
        <translation>sie führt nur Regeln aus, die jeden Ort gleich behandeln</translation>
    </message>
    <message>
        <source>Golly does not run this kind of rule</source>
        <translation>Golly führt diese Art von Regel nicht aus</translation>
    </message>
    <message>
        <source>MCell would add noise or cells to it as it runs, which is not done here</source>
        <translation>MCell würde beim Lauf Rauschen oder Zellen hinzufügen, was hier nicht geschieht</translation>
    </message>
    <message>
        <source>its board was widened to %1×%2, so that blocks of 2×2 fit it</source>
        <translation>das Brett wurde auf %1×%2 erweitert, damit Blöcke von 2×2 hineinpassen</translation>
    </message>
    <message>
        <source>its cells in states that its rule lacks were left out</source>
        <translation>Zellen in Zuständen, die der Regel fehlen, wurden weggelassen</translation>
    </message>
    <message>
        <source>cells in states that its rule lacks</source>
        <translation>Zellen in Zuständen, die der Regel fehlen</translation>
    </message>
    <message>
        <source>the generation “%1” is not a whole number from -2^61 to 2^62</source>
        <translation>die Generation „%1“ ist keine ganze Zahl von -2^61 bis 2^62</translation>
    </message>
    <message>
        <source>“%1” at the end was ignored</source>
        <translation>„%1“ am Ende wurde ignoriert</translation>
    </message>
    <message>
        <source>%1 is set again; the last one counts</source>
        <translation>%1 wird erneut gesetzt; die letzte Angabe gilt</translation>
    </message>
    <message>
        <source>“%1” was read as %2</source>
        <translation>„%1“ wurde als %2 gelesen</translation>
    </message>
    <message>
        <source>more guesses in this rule: %1</source>
        <translation>weitere Annahmen in dieser Regel: %1</translation>
    </message>
    <message>
        <source>a rule file begins with @RULE and its name</source>
        <translation>eine Regeldatei beginnt mit @RULE und ihrem Namen</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a rule file</source>
        <translation>„%1“ kann nicht der Name einer Regeldatei sein</translation>
    </message>
    <message>
        <source>a rule file has only one @RULE</source>
        <translation>eine Regeldatei hat nur ein @RULE</translation>
    </message>
    <message>
        <source>a rule file needs a @TABLE or a @TREE</source>
        <translation>eine Regeldatei braucht @TABLE oder @TREE</translation>
    </message>
    <message>
        <source>A cell, its neighbours, and its next state. The first line that fits is used.</source>
        <translation>Eine Zelle, ihre Nachbarn und ihr nächster Zustand. Die erste passende Zeile gilt.</translation>
    </message>
    <message>
        <source>A variable stands for any of its states. So every other live cell dies.</source>
        <translation>Eine Variable steht für jeden ihrer Zustände. So stirbt jede andere lebende Zelle.</translation>
    </message>
    <message>
        <source>unknown rule “%1”; did you mean “%2”? There is no %3 in %4</source>
        <translation>unbekannte Regel „%1“; meinten Sie „%2“? Es gibt kein %3 in %4</translation>
    </message>
    <message>
        <source>the neighbourhood cannot change after the first transition</source>
        <translation>die Nachbarschaft kann sich nach dem ersten Übergang nicht ändern</translation>
    </message>
    <message>
        <source>neighborhood must come before symmetries</source>
        <translation>neighborhood muss vor symmetries stehen</translation>
    </message>
    <message>
        <source>%1 cannot change after the first node</source>
        <translation>%1 kann sich nach dem ersten Knoten nicht ändern</translation>
    </message>
    <message>
        <source>%1 usually comes after %2</source>
        <translation>%1 steht gewöhnlich nach %2</translation>
    </message>
    <message>
        <source>the first digit was read as the node&apos;s level</source>
        <translation>die erste Ziffer wurde als Ebene des Knotens gelesen</translation>
    </message>
    <message>
        <source>the blank at the end was read as 0</source>
        <translation>das Leerzeichen am Ende wurde als 0 gelesen</translation>
    </message>
    <message>
        <source>this kind of rule has 16 numbers, and not %1</source>
        <translation>diese Art von Regel hat 16 Zahlen, nicht %1</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1, gerade</translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation>%1, ungerade</translation>
    </message>
    <message>
        <source>No two cases end alike, so time can run backwards.</source>
        <translation>Keine zwei Fälle enden gleich, darum kann die Zeit rückwärts laufen.</translation>
    </message>
    <message>
        <source>Some cases end alike, so time cannot run backwards.</source>
        <translation>Manche Fälle enden gleich, darum kann die Zeit nicht rückwärts laufen.</translation>
    </message>
    <message>
        <source>blocks of 2×2 need a grid whose sides are even</source>
        <translation>Blöcke von 2×2 brauchen ein Gitter mit geraden Seitenlängen</translation>
    </message>
    <message>
        <source>The grid is cut into blocks of 2×2, and a table says what each block becomes. The cuts shift by one cell after each step.</source>
        <translation>Das Gitter wird in Blöcke von 2×2 geschnitten, und eine Tabelle sagt, was aus jedem Block wird. Die Schnitte rücken nach jedem Schritt um eine Zelle weiter.</translation>
    </message>
    <message>
        <source>Empty space would flash, so only what differs from it is drawn.</source>
        <translation>Der leere Raum würde blinken, darum wird nur gezeichnet, was von ihm abweicht.</translation>
    </message>
    <message>
        <source>A block that holds a state above 1 is a wall.</source>
        <translation>Ein Block mit einem Zustand über 1 ist eine Wand.</translation>
    </message>
    <message>
        <source>A cell holds up to four particles, which each move to a neighbour. A table says which leave a cell, from those that have come.</source>
        <translation>Eine Zelle enthält bis zu vier Teilchen, die je zu einem Nachbarn wandern. Eine Tabelle sagt anhand der angekommenen, welche die Zelle verlassen.</translation>
    </message>
    <message>
        <source>a rule of blocks or particles alternates only with one other of its kind</source>
        <translation>eine Block- oder Teilchenregel wechselt nur mit einer anderen ihrer Art ab</translation>
    </message>
    <message>
        <source>a partitioned rule is 2PCA4 and 16 numbers, of which the first is 0</source>
        <translation>eine partitionierte Regel besteht aus 2PCA4 und 16 Zahlen, deren erste 0 ist</translation>
    </message>
    <message>
        <source>the threshold is from 1 to %1</source>
        <translation>die Schwelle liegt zwischen 1 und %1</translation>
    </message>
    <message>
        <source>An empty cell wakes if at least %1 of its %2 neighbours have just woken. Then it counts up through %3 states, back to empty.</source>
        <translation>Eine leere Zelle erwacht, wenn mindestens %1 ihrer %2 Nachbarn gerade erwacht sind. Dann zählt sie durch %3 Zustände, bis sie wieder leer ist.</translation>
    </message>
    <message>
        <source>A cell takes the next of a ring of %3 states if at least %1 of its %2 neighbours are in that state.</source>
        <translation>Eine Zelle nimmt den nächsten aus einem Ring von %3 Zuständen an, wenn mindestens %1 ihrer %2 Nachbarn in diesem Zustand sind.</translation>
    </message>
    <message>
        <source>Only empty cells wait</source>
        <translation>Nur leere Zellen warten</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>write a cyclic rule as R2/T4/C4/NM, with NN for a diamond, and an optional /GH</source>
        <translation>eine zyklische Regel schreibt man als R2/T4/C4/NM, mit NN für eine Raute und wahlweise /GH</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from the %1 cells above it.</source>
        <translation>Jeder Schritt schreibt eine Zeile, in der eine Zelle aus den %1 Zellen über ihr folgt.</translation>
    </message>
    <message>
        <source>Each step writes one row, in which a cell follows from how many of the %1 cells above it are live.</source>
        <translation>Jeder Schritt schreibt eine Zeile, in der eine Zelle daraus folgt, wie viele der %1 Zellen über ihr leben.</translation>
    </message>
    <message>
        <source>Counts itself</source>
        <translation>Zählt sich selbst</translation>
    </message>
    <message>
        <source>Survives with %1</source>
        <translation>Überlebt mit %1</translation>
    </message>
    <message>
        <source>Born with %1</source>
        <translation>Geboren mit %1</translation>
    </message>
    <message>
        <source>write a one-dimensional totalistic rule as 1D,R3,C4,M0,S1,S3,B2</source>
        <translation>eine eindimensionale totalistische Regel schreibt man als 1D,R3,C4,M0,S1,S3,B2</translation>
    </message>
    <message>
        <source>this rule gives birth in an empty row, so it needs a finite width such as :T200,0</source>
        <translation>diese Regel gebiert in einer leeren Zeile und braucht darum eine endliche Breite wie :T200,0</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own state and a count of its %1 neighbours.</source>
        <translation>Eine Tabelle gibt den nächsten Zustand einer Zelle an, aus ihrem eigenen und einer Zählung ihrer %1 Nachbarn.</translation>
    </message>
    <message>
        <source>Counts every odd state</source>
        <translation>Zählt jeden ungeraden Zustand</translation>
    </message>
    <message>
        <source>State %1, count %2</source>
        <translation>Zustand %1, Anzahl %2</translation>
    </message>
    <message>
        <source>A table gives a cell&apos;s next state, from its own and those to its north, east, south and west.</source>
        <translation>Eine Tabelle gibt den nächsten Zustand einer Zelle an, aus ihrem eigenen und denen im Norden, Osten, Süden und Westen.</translation>
    </message>
    <message>
        <source>a Neumann binary rule is 2 and 32 digits below 2, or 3 and 243 digits below 3</source>
        <translation>eine „Neumann binary“-Regel besteht aus 2 und 32 Ziffern unter 2, oder aus 3 und 243 Ziffern unter 3</translation>
    </message>
    <message>
        <source>“%1” is no part of a Weighted Life rule</source>
        <translation>„%1“ ist kein Teil einer Weighted-Life-Regel</translation>
    </message>
    <message>
        <source>write a Weighted Generations rule as WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</source>
        <translation>eine Weighted-Generations-Regel schreibt man als WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4</translation>
    </message>
    <message>
        <source>CAViewer&apos;s integer rules</source>
        <translation>CAViewers Integer-Regeln</translation>
    </message>
    <message>
        <source>CAViewer&apos;s deficient rules</source>
        <translation>CAViewers Deficient-Regeln</translation>
    </message>
    <message>
        <source>CAViewer&apos;s regenerating Generations rules</source>
        <translation>CAViewers regenerierenden Generations-Regeln</translation>
    </message>
    <message>
        <source>CAViewer&apos;s extended Generations rules</source>
        <translation>CAViewers erweiterten Generations-Regeln</translation>
    </message>
    <message>
        <source>the BSFKL rules</source>
        <translation>den BSFKL-Regeln</translation>
    </message>
    <message>
        <source>CAViewer&apos;s multi-state cyclic rules</source>
        <translation>CAViewers zyklischen Regeln mit vielen Zuständen</translation>
    </message>
    <message>
        <source>CAViewer&apos;s rules of two species</source>
        <translation>CAViewers Regeln mit zwei Arten</translation>
    </message>
    <message>
        <source>the three-dimensional rules</source>
        <translation>den dreidimensionalen Regeln</translation>
    </message>
    <message>
        <source>“%1” is one of %2, which Rainbow Life does not run</source>
        <translation>„%1“ gehört zu %2, die Rainbow Life nicht ausführt</translation>
    </message>
    <message>
        <source>under this rule, the grid must be unbounded, a plane or a torus with no shift</source>
        <translation>unter dieser Regel muss das Gitter unbegrenzt, eine Ebene oder ein Torus ohne Versatz sein</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2</source>
        <translation>„%1“ ist keine Zahl von 0 bis %2</translation>
    </message>
    <message>
        <source>a one-dimensional rule is W and a number up to 255</source>
        <translation>eine eindimensionale Regel besteht aus W und einer Zahl bis 255</translation>
    </message>
    <message>
        <source>there is no help page “%1”</source>
        <translation>es gibt keine Hilfeseite „%1“</translation>
    </message>
    <message>
        <source>Rainbow Life uses no network, so it downloads nothing</source>
        <translation>Rainbow Life nutzt kein Netzwerk und lädt daher nichts herunter</translation>
    </message>
    <message>
        <source>%1 needs Golly&apos;s overlay, which Rainbow Life does not have.</source>
        <translation>%1 braucht Gollys Overlay, das Rainbow Life nicht hat.</translation>
    </message>
    <message>
        <source>Rainbow Life does not have Golly&apos;s overlay</source>
        <translation>Rainbow Life hat Gollys Overlay nicht</translation>
    </message>
    <message>
        <source>the answer must be one of: %1</source>
        <translation>die Antwort muss eine von diesen sein: %1</translation>
    </message>
    <message>
        <source>Going back, cells return exactly, but colours that mix do not unmix. The timeline keeps generation %1 as it was.</source>
        <translation>Rückwärts kehren die Zellen genau zurück, aber gemischte Farben entmischen sich nicht. Die Zeitleiste behält Generation %1, wie sie war.</translation>
    </message>
    <message>
        <source>This is the start. Only a reversible rule, such as Critters, can go back further.</source>
        <translation>Dies ist der Anfang. Nur eine umkehrbare Regel wie Critters kann weiter zurückgehen.</translation>
    </message>
    <message>
        <source>Forum Post, with Labels and Viewer Commands</source>
        <translation>Forenbeitrag mit Beschriftungen und Viewer-Befehlen</translation>
    </message>
    <message>
        <source>Hold the first frame for a second</source>
        <translation>Erstes Bild eine Sekunde halten</translation>
    </message>
    <message>
        <source>A built-in look has that name.</source>
        <translation>Ein eingebauter Look trägt diesen Namen.</translation>
    </message>
    <message>
        <source>Cuts between Blocks</source>
        <translation>Schnitte zwischen Blöcken</translation>
    </message>
    <message>
        <source>Use This Rule</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Discard Draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Save Rule File</source>
        <translation>Regeldatei speichern</translation>
    </message>
    <message>
        <source>New Rule File</source>
        <translation>Neue Regeldatei</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Edit Rule File</source>
        <translation>Regeldatei bearbeiten</translation>
    </message>
    <message>
        <source>Save Rule File in a Folder…</source>
        <translation>Regeldatei in einem Ordner speichern…</translation>
    </message>
    <message>
        <source>The rule was saved as %1</source>
        <translation>Die Regel wurde als %1 gespeichert</translation>
    </message>
    <message>
        <source>Problems in the rule file</source>
        <translation>Probleme in der Regeldatei</translation>
    </message>
    <message>
        <source>More for rule files</source>
        <translation>Mehr zu Regeldateien</translation>
    </message>
    <message>
        <source>No drafts</source>
        <translation>Keine Entwürfe</translation>
    </message>
    <message>
        <source>This world&apos;s rule is built in, and has no file.</source>
        <translation>Die Regel dieser Welt ist eingebaut und hat keine Datei.</translation>
    </message>
    <message>
        <source>The world keeps its rule until this is mended. Your text is kept as a draft.</source>
        <translation>Die Welt behält ihre Regel, bis dies behoben ist. Ihr Text bleibt als Entwurf erhalten.</translation>
    </message>
    <message>
        <source>This would cost the world states or later edits. Ctrl+Enter uses it.</source>
        <translation>Dies würde die Welt Zustände oder spätere Änderungen kosten. Strg+Eingabe verwendet es.</translation>
    </message>
    <message>
        <source>The world does not run this draft yet. Ctrl+Enter uses it.</source>
        <translation>Die Welt läuft noch nicht mit diesem Entwurf. Strg+Eingabe verwendet ihn.</translation>
    </message>
    <message>
        <source>The world runs this rule, and takes each change as you type.</source>
        <translation>Die Welt läuft mit dieser Regel und übernimmt jede Änderung beim Tippen.</translation>
    </message>
    <message>
        <source>This draft cannot be kept on disk: %1</source>
        <translation>Dieser Entwurf kann nicht auf dem Datenträger behalten werden: %1</translation>
    </message>
    <message>
        <source>The rule file was not saved.</source>
        <translation>Die Regeldatei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 has changed, and was reloaded. Undo brings back the old rule.</source>
        <translation>%1 hat sich geändert und wurde neu geladen. Rückgängig bringt die alte Regel zurück.</translation>
    </message>
    <message>
        <source>The rule&apos;s settings</source>
        <translation>Die Einstellungen der Regel</translation>
    </message>
    <message>
        <source>Click a value on the right to change it.</source>
        <translation>Ein Klick auf einen Wert rechts ändert ihn.</translation>
    </message>
    <message>
        <source>needs Golly&apos;s overlay</source>
        <translation>braucht Gollys Overlay</translation>
    </message>
    <message>
        <source>Script Help</source>
        <translation>Hilfe zum Skript</translation>
    </message>
    <message>
        <source>Open Soup by Name…</source>
        <translation>Ursuppe nach Namen öffnen…</translation>
    </message>
    <message>
        <source>Open Soup by Name</source>
        <translation>Ursuppe nach Namen öffnen</translation>
    </message>
    <message>
        <source>The name of a %1 soup, or any soup&apos;s address at Catagolue</source>
        <translation>Der Name einer %1-Ursuppe oder die Catagolue-Adresse einer beliebigen</translation>
    </message>
    <message>
        <source>Old soups, not Catagolue&apos;s</source>
        <translation>Alte Ursuppen, nicht die von Catagolue</translation>
    </message>
    <message>
        <source>Rule File</source>
        <translation>Regeldatei</translation>
    </message>
    <message>
        <source>Run Backwards</source>
        <translation>Rückwärts laufen</translation>
    </message>
    <message>
        <source>Go this many generations back, under a reversible rule.</source>
        <translation>So viele Generationen zurückgehen, unter einer umkehrbaren Regel.</translation>
    </message>
    <message>
        <source>--back cannot go with -g or --loop</source>
        <translation>--back geht nicht zusammen mit -g oder --loop</translation>
    </message>
    <message>
        <source>--show prints one soup, and does not go with --%1</source>
        <translation>--show gibt eine Ursuppe aus und passt nicht zu --%1</translation>
    </message>
    <message>
        <source>Print the soup of this name, or address at Catagolue, as RLE.</source>
        <translation>Die Ursuppe mit diesem Namen oder dieser Catagolue-Adresse als RLE ausgeben.</translation>
    </message>
    <message>
        <source>Build symmetric soups as before they were Catagolue&apos;s.</source>
        <translation>Symmetrische Ursuppen wie früher erzeugen, nicht wie Catagolue.</translation>
    </message>
    <message>
        <source>the new state “%1” must also be among the transition&apos;s other entries</source>
        <translation>der neue Zustand „%1“ muss auch unter den anderen Einträgen des Übergangs stehen</translation>
    </message>
    <message>
        <source>Generation 0 now follows from this change. Undo brings back the old one.</source>
        <translation>Generation 0 folgt nun aus dieser Änderung. „Rückgängig“ holt die alte zurück.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>Stator</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilität</translation>
    </message>
    <message>
        <source>Strict volatility</source>
        <translation>Strenge Volatilität</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Least rule</source>
        <translation>Kleinste Regel</translation>
    </message>
    <message>
        <source>Greatest rule</source>
        <translation>Größte Regel</translation>
    </message>
    <message>
        <source>Least isotropic rule</source>
        <translation>Kleinste isotrope Regel</translation>
    </message>
    <message>
        <source>Greatest isotropic rule</source>
        <translation>Größte isotrope Regel</translation>
    </message>
    <message>
        <source>An oscillator of period %1.</source>
        <translation>Ein Oszillator mit Periode %1.</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>Ändert sich nie</translation>
    </message>
    <message>
        <source>nothing was found that turns into these letters; try fewer, or thinner ones</source>
        <translation>es wurde nichts gefunden, was zu diesen Buchstaben wird; weniger oder dünnere helfen</translation>
    </message>
    <message>
        <source>a collision can leave a still life, an oscillator or a spaceship of up to %1 cells and period %2</source>
        <translation>eine Kollision kann ein Stillleben, einen Oszillator oder ein Raumschiff mit bis zu %1 Zellen und Periode %2 hinterlassen</translation>
    </message>
    <message>
        <source>the glider does not fly under this rule</source>
        <translation>unter dieser Regel fliegt der Gleiter nicht</translation>
    </message>
    <message>
        <source>a collision is of two or three gliders, or of one or two with an object</source>
        <translation>es kollidieren zwei oder drei Gleiter, oder einer oder zwei mit einem Objekt</translation>
    </message>
    <message>
        <source>gliders can hit a still life or an oscillator of up to %1 cells across and period %2</source>
        <translation>Gleiter können ein Stillleben oder einen Oszillator von bis zu %1 Zellen Breite und Periode %2 treffen</translation>
    </message>
    <message>
        <source>a spaceship must move</source>
        <translation>ein Raumschiff muss sich bewegen</translation>
    </message>
    <message>
        <source>there is no box to search in</source>
        <translation>es gibt keinen Rahmen, in dem gesucht werden kann</translation>
    </message>
    <message>
        <source>nothing moves more than one cell in a generation</source>
        <translation>nichts bewegt sich um mehr als eine Zelle pro Generation</translation>
    </message>
    <message>
        <source>this rule has two steps that take turns, so a period must be even</source>
        <translation>diese Regel hat zwei abwechselnde Schritte, daher muss die Periode gerade sein</translation>
    </message>
    <message>
        <source>this symmetry needs a square box</source>
        <translation>diese Symmetrie braucht einen quadratischen Rahmen</translation>
    </message>
    <message>
        <source>a spaceship with this symmetry cannot move that way</source>
        <translation>ein Raumschiff mit dieser Symmetrie kann sich nicht so bewegen</translation>
    </message>
    <message>
        <source>It has no parent at all: it is an orphan.</source>
        <translation>Es hat überhaupt keinen Vorgänger: Es ist eine Waise.</translation>
    </message>
    <message>
        <source>Nothing at all becomes it in so many generations.</source>
        <translation>Überhaupt nichts wird in so vielen Generationen dazu.</translation>
    </message>
    <message>
        <source>It has no such parent in this box. More room, or debris, may give one.</source>
        <translation>In diesem Rahmen hat es keinen solchen Vorgänger. Mehr Platz oder Trümmer können helfen.</translation>
    </message>
    <message>
        <source>No still life in this box has those cells. More room may give one.</source>
        <translation>Kein Stillleben in diesem Rahmen hat diese Zellen. Mehr Platz kann helfen.</translation>
    </message>
    <message>
        <source>No collision of so few gliders leaves that.</source>
        <translation>Keine Kollision so weniger Gleiter hinterlässt das.</translation>
    </message>
    <message>
        <source>There is none in this box.</source>
        <translation>In diesem Rahmen gibt es nichts dergleichen.</translation>
    </message>
    <message>
        <source>this search needs a rule with two states and range 1, such as Life</source>
        <translation>diese Suche braucht eine Regel mit zwei Zuständen und Reichweite 1, etwa Life</translation>
    </message>
    <message>
        <source>Not found in time.</source>
        <translation>Nicht rechtzeitig gefunden.</translation>
    </message>
    <message>
        <source>Found a parent of population %1.</source>
        <translation>Vorgänger mit Population %1 gefunden.</translation>
    </message>
    <message>
        <source>Found a still life of population %1.</source>
        <translation>Stillleben mit Population %1 gefunden.</translation>
    </message>
    <message>
        <source>Found an oscillator of population %1.</source>
        <translation>Oszillator mit Population %1 gefunden.</translation>
    </message>
    <message>
        <source>Found a spaceship of population %1.</source>
        <translation>Raumschiff mit Population %1 gefunden.</translation>
    </message>
    <message>
        <source>Found a collision that is over by generation %1.</source>
        <translation>Kollision gefunden, die in Generation %1 vorbei ist.</translation>
    </message>
    <message>
        <source>this search is too large: it has %1 cells, counting each generation, and the limit is %2</source>
        <translation>diese Suche ist zu groß: Sie hat über alle Generationen %1 Zellen, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>this search needs more than the memory limit of %1 MB</source>
        <translation>diese Suche braucht mehr als die Speichergrenze von %1 MB</translation>
    </message>
    <message>
        <source>there are no cells to start from</source>
        <translation>es gibt keine Zellen, von denen man ausgehen kann</translation>
    </message>
    <message>
        <source>Copy the Verdict for a Post</source>
        <translation>Befund für einen Beitrag kopieren</translation>
    </message>
    <message>
        <source>Export the Period Map…</source>
        <translation>Periodenkarte exportieren…</translation>
    </message>
    <message>
        <source>Colours each cell by the period with which it changes.</source>
        <translation>Färbt jede Zelle nach der Periode, mit der sie sich ändert.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The verdict, the measures and the pattern are on the clipboard.</source>
        <translation>Befund, Maße und Muster sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The rule is now %1.</source>
        <translation>Die Regel ist jetzt %1.</translation>
    </message>
    <message>
        <source>The world has been edited since. Ask again.</source>
        <translation>Die Welt wurde seitdem bearbeitet. Bitte neu fragen.</translation>
    </message>
    <message>
        <source>Show the period map</source>
        <translation>Periodenkarte zeigen</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>It works in these rules, and in all between them. Click one to adopt it.</source>
        <translation>Es funktioniert in diesen Regeln und in allen dazwischen. Ein Klick übernimmt eine.</translation>
    </message>
    <message>
        <source>Text out of Chaos…</source>
        <translation>Text aus dem Chaos…</translation>
    </message>
    <message>
        <source>Out of Chaos</source>
        <translation>Aus dem Chaos</translation>
    </message>
    <message>
        <source>Run it. The words appear at generation %1.</source>
        <translation>Einfach starten: Die Wörter erscheinen in Generation %1.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Finds a scatter of cells that turns into your word under Life. It takes about ten seconds.</source>
        <translation>Findet verstreute Zellen, die unter Life zu dem Wort werden. Das dauert etwa zehn Sekunden.</translation>
    </message>
    <message>
        <source>Text out of Chaos</source>
        <translation>Text aus dem Chaos</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>Hold the last frame for two seconds</source>
        <translation>Letztes Bild zwei Sekunden halten</translation>
    </message>
    <message>
        <source>Find a Parent, Oscillator or Ship…</source>
        <translation>Vorgänger, Oszillator oder Raumschiff finden…</translation>
    </message>
    <message>
        <source>Pin Cells</source>
        <translation>Zellen festlegen</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Gefundenes</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>Alle freigeben</translation>
    </message>
    <message>
        <source>Click a cell once if it must be live, and twice if it must be dead.</source>
        <translation>Ein Klick, wenn eine Zelle leben muss, und zwei, wenn sie tot sein muss.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It would not work in that world, so it has a tab of its own.</source>
        <translation>In jener Welt würde es nicht funktionieren, daher hat es einen eigenen Tab.</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>In Tab öffnen</translation>
    </message>
    <message>
        <source>Cells that turn into the selection, or into the whole world if nothing is selected.</source>
        <translation>Zellen, die zur Auswahl werden, oder ohne Auswahl zur ganzen Welt.</translation>
    </message>
    <message>
        <source>The fewest cells to add to the selection, so that it never changes.</source>
        <translation>Die wenigsten Zellen, mit denen sich die Auswahl nie mehr ändert.</translation>
    </message>
    <message>
        <source>A pattern that travels. Select a box for it to fit in.</source>
        <translation>Ein Muster, das wandert. Die Auswahl ist der Rahmen, in den es passen muss.</translation>
    </message>
    <message>
        <source>Gliders that come from afar, and crash into something new.</source>
        <translation>Gleiter, die von weit her kommen und zu etwas Neuem zusammenstoßen.</translation>
    </message>
    <message>
        <source>A parent</source>
        <translation>Vorgänger</translation>
    </message>
    <message>
        <source>An oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>A spaceship</source>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>A still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>It may leave debris around it</source>
        <translation>Ringsum dürfen Trümmer bleiben</translation>
    </message>
    <message>
        <source>Two gliders</source>
        <translation>Zwei Gleiter</translation>
    </message>
    <message>
        <source>Three gliders</source>
        <translation>Drei Gleiter</translation>
    </message>
    <message>
        <source>The selection and a glider</source>
        <translation>Auswahl und ein Gleiter</translation>
    </message>
    <message>
        <source>The selection and two gliders</source>
        <translation>Auswahl und zwei Gleiter</translation>
    </message>
    <message>
        <source>How many cells beyond the selection it may reach.</source>
        <translation>Wie viele Zellen es über die Auswahl hinausreichen darf.</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>Generationen zurück</translation>
    </message>
    <message>
        <source>Room around it</source>
        <translation>Platz ringsum</translation>
    </message>
    <message>
        <source>Moves right by</source>
        <translation>Weg nach rechts</translation>
    </message>
    <message>
        <source>Moves down by</source>
        <translation>Weg nach unten</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>That leaves</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>select an object first</source>
        <translation>bitte zuerst ein Objekt auswählen</translation>
    </message>
    <message>
        <source>Found one. Looking for a smaller one…</source>
        <translation>Gefunden. Suche nach einem kleineren…</translation>
    </message>
    <message>
        <source>Stopped. There may be a smaller one.</source>
        <translation>Angehalten. Es könnte kleinere geben.</translation>
    </message>
    <message>
        <source>Stopped. There may be more.</source>
        <translation>Angehalten. Es könnte weitere geben.</translation>
    </message>
    <message>
        <source>None was found, but there may be one.</source>
        <translation>Nichts gefunden, aber es ist nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>Found one. There may be a smaller one.</source>
        <translation>Gefunden. Es könnte kleinere geben.</translation>
    </message>
    <message>
        <source>Those are all that there are.</source>
        <translation>Das sind alle, die es gibt.</translation>
    </message>
    <message>
        <source>No more were found.</source>
        <translation>Weitere wurden nicht gefunden.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>By generation %1</source>
        <translation>Bis Generation %1</translation>
    </message>
    <message>
        <source>No section has those words.</source>
        <translation>Kein Abschnitt hat diese Wörter.</translation>
    </message>
    <message>
        <source>How many generations back (1).</source>
        <translation>Wie viele Generationen zurück (1).</translation>
    </message>
    <message>
        <source>Anything may appear outside the pattern&apos;s box.</source>
        <translation>Außerhalb des Rahmens des Musters darf Beliebiges entstehen.</translation>
    </message>
    <message>
        <source>How far beyond the pattern&apos;s box it may reach (3).</source>
        <translation>Wie weit es über den Rahmen des Musters hinausreichen darf (3).</translation>
    </message>
    <message>
        <source>Its least period.</source>
        <translation>Seine kleinste Periode.</translation>
    </message>
    <message>
        <source>What it stays within for one period.</source>
        <translation>Worin es eine Periode lang bleibt.</translation>
    </message>
    <message>
        <source>How far it goes in one period, to the right and down.</source>
        <translation>Wie weit es in einer Periode nach rechts und unten kommt.</translation>
    </message>
    <message>
        <source>How many: 2 or 3 (3), or with --hit 1 or 2 (2).</source>
        <translation>Wie viele: 2 oder 3 (3), oder mit --hit 1 oder 2 (2).</translation>
    </message>
    <message>
        <source>A still life or an oscillator for the gliders to hit.</source>
        <translation>Ein Stillleben oder Oszillator, den die Gleiter treffen.</translation>
    </message>
    <message>
        <source>Any with two states and range 1 (the file&apos;s, or Life).</source>
        <translation>Jede mit zwei Zuständen und Reichweite 1 (die der Datei, sonst Life).</translation>
    </message>
    <message>
        <source>When to give up (60).</source>
        <translation>Wann aufgegeben wird (60).</translation>
    </message>
    <message>
        <source>Another may find another answer, or find it sooner (1).</source>
        <translation>Ein anderer findet vielleicht eine andere Antwort, oder schneller (1).</translation>
    </message>
    <message>
        <source>two whole numbers, such as 2,0</source>
        <translation>zwei ganze Zahlen, etwa 2,0</translation>
    </message>
    <message>
        <source>say what to find: %1</source>
        <translation>bitte angeben, was gesucht wird: %1</translation>
    </message>
    <message>
        <source>Find a parent, a still life, an oscillator, a spaceship or a collision.</source>
        <translation>Einen Vorgänger, ein Stillleben, einen Oszillator, ein Raumschiff oder eine Kollision finden.</translation>
    </message>
    <message>
        <source>None in this box is smaller.</source>
        <translation>In diesem Rahmen gibt es kein kleineres.</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>Es könnte ein kleineres geben.</translation>
    </message>
    <message>
        <source>only a still life or an oscillator has a period map</source>
        <translation>nur ein Stillleben oder ein Oszillator hat eine Periodenkarte</translation>
    </message>
    <message>
        <source>Write an oscillator&apos;s period map, as PNG or JPEG.</source>
        <translation>Die Periodenkarte eines Oszillators als PNG oder JPEG schreiben.</translation>
    </message>
    <message>
        <source>An animation holds its last frame for two seconds.</source>
        <translation>Eine Animation hält ihr letztes Bild zwei Sekunden lang.</translation>
    </message>
    <message>
        <source>a cell that is pinned live is out of reach; select it too, or clear the pins</source>
        <translation>eine als lebend festgelegte Zelle liegt außer Reichweite; wählen Sie sie mit aus, oder entfernen Sie die Festlegungen</translation>
    </message>
    <message>
        <source>The smallest parent so far</source>
        <translation>Der bisher kleinste Vorgänger</translation>
    </message>
    <message>
        <source>The smallest still life so far</source>
        <translation>Das bisher kleinste Stillleben</translation>
    </message>
    <message>
        <source>Oscillators of period %1</source>
        <translation>Oszillatoren der Periode %1</translation>
    </message>
    <message>
        <source>Spaceships of period %1</source>
        <translation>Raumschiffe der Periode %1</translation>
    </message>
    <message>
        <source>Collisions, by what they leave</source>
        <translation>Kollisionen, nach ihrem Ergebnis</translation>
    </message>
    <message>
        <source>Collision: %1</source>
        <translation>Kollision: %1</translation>
    </message>
    <message>
        <source>Stopped. Not found in time, but there may be one.</source>
        <translation>Angehalten. Nicht rechtzeitig gefunden, aber es kann eine Lösung geben.</translation>
    </message>
    <message>
        <source>Found one. No smaller one fits in the room around it.</source>
        <translation>Gefunden. In den Platz ringsum passt nichts Kleineres.</translation>
    </message>
    <message>
        <source>There are no others in this box, except these with cells added.</source>
        <translation>In diesem Rahmen gibt es keine weiteren, außer diesen mit zusätzlichen Zellen.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebiges</translation>
    </message>
    <message>
        <source>A pattern that comes back again and again. Select a box for it to fit in. A symmetry makes the search far quicker.</source>
        <translation>Ein Muster, das immer wiederkehrt. Die Auswahl ist der Rahmen, in den es passen muss. Eine Symmetrie macht die Suche viel schneller.</translation>
    </message>
    <message>
        <source>If you wait, this closes as soon as it is done.</source>
        <translation>Wenn Sie warten, wird geschlossen, sobald er fertig ist.</translation>
    </message>
    <message>
        <source>How cells change</source>
        <translation>Wie sich Zellen ändern</translation>
    </message>
    <message>
        <source>%1 generations a second, backwards</source>
        <translation>%1 Generationen pro Sekunde, rückwärts</translation>
    </message>
    <message>
        <source>Live neighbours: %1. No cell will be born here in the next generation.</source>
        <translation>Lebende Nachbarn: %1. In der nächsten Generation wird hier keine Zelle geboren.</translation>
    </message>
    <message>
        <source>The average is rounded down.</source>
        <translation>Der Mittelwert wird abgerundet.</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Esc to leave full screen.</source>
        <translation>Das war die letzte Lektion. Esc beendet das Vollbild.</translation>
    </message>
    <message>
        <source>That was the last lesson. Presets has more worlds to try.</source>
        <translation>Das war die letzte Lektion. Unter „Vorlagen“ gibt es weitere Welten.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
</TS>
