-- Crashes a red glider into a blue one in many ways, and keeps the crash that leaves the most.
local g, r = golly(), rainbow()
local glider = g.parse("bo$2bo$3o!")

local function setUp(lane, delay)
    g.new("Glider crash")
    g.setrule("Life")
    r.setpen(0xff3030)
    g.putcells(glider)
    r.setpen(0x3060ff)
    g.putcells(g.evolve(glider, delay), 20, lane, -1, 0, 0, 1)
end

local best = {population = -1}
for lane = -8, 8 do
    for delay = 0, 3 do
        setUp(lane, delay)
        g.run(300)
        local population = tonumber(g.getpop())
        if population > best.population then best = {population = population, lane = lane, delay = delay} end
    end
end

setUp(best.lane, best.delay)
g.fit()
g.show(("After 300 generations, this crash has %d cells."):format(best.population))
