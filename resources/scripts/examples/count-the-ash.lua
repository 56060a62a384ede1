-- Says what the world becomes, and prints the objects that it leaves.
local found = rainbow().identify()
golly().show(found.description)

local codes = {}
for code in pairs(found.census or {}) do table.insert(codes, code) end
table.sort(codes)
for _, code in ipairs(codes) do print(found.census[code], code) end
