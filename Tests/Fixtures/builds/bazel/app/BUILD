load("@rules_apple//apple:ios.bzl", "ios_application", "ios_unit_test")
load("@rules_swift//swift:swift.bzl", library = "swift_library")

ios_application(name = "Bank", deps = [":lib"])

library(name = "lib", srcs = ["Main.swift", ":generated"], deps = ["//libs/cards:api"])

genrule(name = "generated", outs = ["Generated.swift"], cmd = r"echo '\n' > $@")

library(name = "checks", module_name = "Checks", testonly = True, srcs = ["Checks.swift"], deps = [":lib"])

ios_unit_test(name = "BankTests", deps = [":checks"])
