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

-- Kept here too, since the last finalisers run when nothing can be asked of the host.
local home = inner.home()

-- Another program may take long, so the canvas catches up first. A script that has been stopped starts none.
local function starting(original)
    return function(command, ...)
        inner.showNow()
        if type(command) ~= "string" then return original(command, ...) end
        -- The program as a whole has one working folder, so it is the shell that goes to the script's.
        local folder = home:gsub("'", [['\'']])
        return original("cd '" .. folder .. "' 2>/dev/null; " .. command, ...)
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

local searchPath = package.searchpath
local function findFile(name, places, ...)
    return searchPath(name, (places:gsub("[^;]+", inner.resolve)), ...)
end

local required = {} -- The names of the modules that the running script has loaded from files.
package.searchers[2] = function(name)
    local path, problem = findFile(name, package.path)
    if not path then return problem end
    required[name] = true
    return assert(loadfile(path)), path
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
replace(package, {path = inner.modulePath(), searchpath = findFile})
replace(ours, colors)

-- Exchanges the loaded modules for others, which it gives.
local function swapModules(modules)
    local former = {}
    for name in pairs(required) do
        former[name] = package.loaded[name]
        package.loaded[name] = nil
    end
    replace(package.loaded, modules)
    required = modules
    return former
end

-- A script that another opens has its own folder and modules, for as long as it runs.
local function runScript(path)
    local whole = inner.resolve(path)
    local script = assert(loadfile(whole))
    local outerPlaces = package.path
    replace(package, {path = inner.modulePath()})
    local outerModules = swapModules({})
    local outerHome = home
    home = whole:match("^.*/")
    inner.setHome(home)
    local isDone, problem = pcall(script)
    home = outerHome
    inner.setHome(home)
    swapModules(outerModules)
    replace(package, {path = outerPlaces})
    if not isDone then error(problem, 0) end
end

local openPattern = g.open
function g.open(path)
    local extension = type(path) == "string" and path:lower():match("%.(%a+)$")
    if extension == "lua" then
        runScript(path)
    elseif extension == "html" or extension == "htm" then
        g.help(path)
    else
        openPattern(path)
    end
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
