-- Fails on a call of anything that this Neovim has deprecated.
vim.deprecate = function(name)
  io.stderr:write(name .. " is deprecated\n")
  os.exit(1)
end
