std = "luajit"
read_globals = { "love" }
max_line_length = 110
files["lua/tests/love"] = { globals = { "love" } }
