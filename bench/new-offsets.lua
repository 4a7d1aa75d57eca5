-- For wrk: ends each request's path with an offset that has not been asked before.
math.randomseed(os.time())

function request()
  local offset = string.format("%d%09d", math.random(1, 1e9), math.random(0, 1e9 - 1))
  return wrk.format(nil, wrk.path .. offset)
end
