-- Readies a Lua state for scripts. Gives the handler that puts the script's own line before an error.
local g, ours, inner, colors = ...

-- A relative path starts in the script's folder.
local function resolving(original, count)
    return function(...)
        local arguments = table.pack(...)
        for i = 1, count do
            if type(arguments[i]) == "string" then arguments[i] = inner.resolve(arguments[i]) end
        end
        return original(table.unpack(arguments, 1, arguments.n))
    end
end

-- The host is told of each file that is read.
local function reading(original)
    return resolving(function(path, ...)
        if type(path) == "string" then inner.noteRead(path) end
        return original(path, ...)
    end, 1)
end

-- Another program may take long, so the canvas catches up first. A script that has been stopped starts none.
local function starting(original)
    return function(...)
        inner.showNow()
        return original(...)
    end
end

local function printed(...)
    local parts = table.pack(...)
    for i = 1, parts.n do parts[i] = tostring(parts[i]) end
    inner.print(table.concat(parts, "\t"))
end

local function replace(owner, members)
    for name, value in pairs(members) do owner[name] = value end
end

local openToRead, openToWrite = reading(io.open), resolving(io.open, 1)
local function open(path, mode)
    local reads = type(mode) ~= "string" or mode:find("^r")
    return (reads and openToRead or openToWrite)(path, mode)
end

local findModule = package.searchers[2]
package.searchers[2] = function(name)
    local loader, path = findModule(name)
    if path then inner.noteRead(path) end
    return loader, path
end

replace(io, {
    input = reading(io.input),
    lines = reading(io.lines),
    open = open,
    output = resolving(io.output, 1),
    popen = starting(io.popen),
})
replace(os, {execute = starting(inner.execute)})
replace(os, {remove = resolving(os.remove, 1), rename = resolving(os.rename, 2)})
-- These two would act on the whole program.
replace(os, {exit = function() g.exit() end, setlocale = function() return "C" end})
replace(_G, {
    dofile = reading(dofile),
    loadfile = reading(loadfile),
    print = printed,
    golly = function() return g end,
    rainbow = function() return ours end,
})
replace(package, {path = inner.modulePath()})
replace(ours, colors)

local openPattern = g.open
function g.open(path)
    local isScript = type(path) == "string" and path:lower():find("%.lua$")
    if isScript then dofile(path) else openPattern(path) end
end

local function isBuiltIn(value)
    return type(value) == "function" and debug.getinfo(value).what == "C"
end

-- An inheritance outlives its script, in a state of its own. This writes the Lua that rebuilds it there.
local function recipeFor(root)
    local names = {[_G] = "pure", [ours] = "colors"}
    for name, value in pairs(colors) do names[value] = "colors." .. name end
    for library, members in pairs{math = math, string = string, table = table} do
        names[members] = "pure." .. library
        for name, value in pairs(members) do names[value] = ("pure.%s.%s"):format(library, name) end
    end
    for name, value in pairs(_G) do
        if isBuiltIn(value) then names[value] = "pure." .. name end
    end
    local lines = {"local pure, colors = ...", "local made = {}"}
    local function spell(value)
        local kind = type(value)
        if kind ~= "table" and kind ~= "function" then
            return (kind == "userdata" or kind == "thread") and "nil" or ("%q"):format(value)
        end
        if names[value] then return names[value] end
        if value == g or isBuiltIn(value) then return "nil" end
        local name = ("made[%d]"):format(#lines)
        names[value] = name
        if kind == "table" then
            table.insert(lines, name .. " = {}")
            for key, member in pairs(value) do
                table.insert(lines, ("%s[%s] = %s"):format(name, spell(key), spell(member)))
            end
        else
            table.insert(lines, ("%s = load(%q)"):format(name, string.dump(value)))
            for i = 1, debug.getinfo(value).nups do
                local _, held = debug.getupvalue(value, i)
                table.insert(lines, ("setupvalue(%s, %d, %s)"):format(name, i, spell(held)))
            end
        end
        return name
    end
    table.insert(lines, "return " .. spell(root))
    return table.concat(lines, "\n")
end

function ours.inheritance(name, childOf)
    return inner.define(name, type(childOf) == "function" and recipeFor(childOf) or nil)
end

return function(problem)
    local message, script = tostring(problem), inner.scriptName()
    for level = 2, message:find(script .. ":", 1, true) == 1 and 0 or 200 do
        local frame = debug.getinfo(level, "Sl")
        if not frame then break end
        if frame.source == "=" .. script then
            return ("%s:%d: %s"):format(script, frame.currentline, (message:gsub("^prelude:%d+: ", "")))
        end
    end
    return message
end
