-- Paints every cell by its direction from the middle of the pattern.
local g, r = golly(), rainbow()
if g.empty() then g.exit("There are no cells to paint.") end

local box = g.getrect()
local middleX, middleY = box[1] + box[3] / 2, box[2] + box[4] / 2
local cells = g.join(g.getcells(box), {0}) -- as x, y, state

for i = 1, #cells - 2, 3 do
    local angle = math.atan(cells[i + 1] - middleY, cells[i] - middleX)
    local function wave(third) return 128 + 127 * math.cos(angle - third * 2 * math.pi / 3) end
    r.setcolor(cells[i], cells[i + 1], r.rgb(wave(0), wave(1), wave(2)))
end
