-- Does what a user would: waits for the warning, takes its quick fix, saves.
local function await(what, condition)
  if not vim.wait(120000, condition, 50) then
    io.stderr:write("gave up waiting for " .. what .. "\n")
    vim.cmd("cquit")
  end
end

await("the warning", function() return #vim.diagnostic.get(0) > 0 end)
local warning = vim.diagnostic.get(0)[1]
io.stdout:write(("line %d: %s\n"):format(warning.lnum + 1, warning.code))

vim.api.nvim_win_set_cursor(0, { warning.lnum + 1, warning.col })
vim.ui.select = function(choices, _, choose) choose(choices[1], 1) end
vim.lsp.buf.code_action()
await("the edit", function() return vim.bo.modified end)
await("the warning to go", function() return #vim.diagnostic.get(0) == 0 end)
vim.cmd("write | quit")
