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

-- Nothing can stop a library's function once it runs. So those that can run for very long first spend the
-- most steps that they could take, in a loop that counts against the birth's limit.
local function charge(library, name, mostSteps)
    local original = library[name]
    library[name] = function(...)
        for _ = 1, mostSteps(...) / 16 do end
        return original(...)
    end
end

-- The ways to share the text among the place where a match starts and the pattern's repeats.
local gsub = string.gsub
local function matchSteps(text, pattern)
    text, pattern = tostring(text), tostring(pattern)
    local _, repeats = gsub(pattern, "[*+?-]", "")
    local _, scans = gsub(pattern, "%%[b1-9]", "")
    local ways = 1.0
    for i = 1, repeats + 1 do ways = ways * (#text + i) / i end
    return ways * (#pattern + scans * #text)
end

for _, name in ipairs{"find", "gmatch", "gsub", "match"} do charge(string, name, matchSteps) end
charge(string, "rep", function(_, count) return count end)
charge(table, "move", function(_, first, last) return last + 0.0 - first end)

local childOf = rebuild(pure, colors)
return function(...) return childOf({...}) end
