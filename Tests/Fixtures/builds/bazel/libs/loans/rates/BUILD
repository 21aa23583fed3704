swift_library(name = "rates", srcs = ["Rates.swift"])
