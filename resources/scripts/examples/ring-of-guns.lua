-- Builds four glider guns, each in a colour of its own, that fire at the middle.
local g, r = golly(), rainbow()
local gun = g.parse([[
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$
2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!]], -62, -45)

g.new("Ring of guns")
g.setrule("Life")
r.setinheritance("tone")
for _, color in ipairs{0xff4040, 0xffd030, 0x30d070, 0x4080ff} do
    r.setpen(color)
    g.putcells(gun)
    gun = g.transform(gun, 0, 0, 0, -1, 1, 0)
end
g.fit()
