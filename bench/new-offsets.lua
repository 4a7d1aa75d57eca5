-- For wrk: ends each request's path with an offset that has not been asked before.
-- It has 18 digits at most, or as many as the first argument says.
math.randomseed(os.time())

function init(args)
  highest = 10 ^ (tonumber(args[1] or 18) - 9)
end

function request()
  local offset = string.format("%d%09d", math.random(1, highest - 1), math.random(0, 1e9 - 1))
  return wrk.format(nil, wrk.path .. offset)
end
