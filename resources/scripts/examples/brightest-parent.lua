-- An inheritance of your own: the child takes the colour of its brightest parent.
local r = rainbow()

r.inheritance("brightest", function(parents)
    table.sort(parents, function(a, b) return r.brightness(a) > r.brightness(b) end)
    return parents[1]
end)

golly().show("Newborns now take after their brightest parent.")
