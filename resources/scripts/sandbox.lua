-- Readies a Lua state for one inheritance. Gives a function from the parents, as arguments, to their child.
local colors, recipe = ...
local rebuild = assert(load(recipe, "=inheritance", "t", {load = load, setupvalue = debug.setupvalue}))

-- Replaying the past must give the same colours, so nothing here knows of chance, time or files.
local pure = {math = {}, string = string, table = table}
for name, value in pairs(math) do
    if not name:find("^random") then pure.math[name] = value end
end
for name in ("assert error ipairs next pairs select tonumber tostring type"):gmatch("%S+") do
    pure[name] = _G[name]
end
pure.rainbow = function() return colors end
pure.r = colors

local childOf = rebuild(pure, colors)
return function(...) return childOf({...}) end
