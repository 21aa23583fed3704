swift_library(name = "loans", module_name = "Loans", srcs = glob(["**/*.swift"]))
