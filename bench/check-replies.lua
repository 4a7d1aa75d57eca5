-- For wrk: counts the replies that do not end with the bytes given in hex, or have another length.
-- The last eight bytes of gzip are the checksum and the length of what it holds.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  length = tonumber(args[1])
  ending = args[2]:gsub("..", function(hex) return string.char(tonumber(hex, 16)) end)
  wrong = 0
end

function response(_, _, body)
  if #body ~= length or body:sub(-#ending) ~= ending then wrong = wrong + 1 end
end

function done()
  for _, thread in ipairs(threads) do
    if thread:get("wrong") > 0 then print("Wrong replies: " .. thread:get("wrong")) end
  end
end
