-- What `rainbow()` offers that needs no world, and so all that an inheritance may use of it.
local colors = {}

function colors.rgb(red, green, blue)
    local function channel(value) return math.max(0, math.min(255, math.floor(value))) end
    return channel(red) << 16 | channel(green) << 8 | channel(blue)
end

function colors.channels(color)
    return color >> 16 & 255, color >> 8 & 255, color & 255
end

function colors.brightness(color)
    local red, green, blue = colors.channels(color)
    return (2 * red + 5 * green + blue) // 8
end

return colors
