objc_library(name = "bridge", module_name = "Bridge", srcs = ["Bridge.m"], hdrs = ["Bridge.h"])
