version: 1
discover: [{xcode: Shop.xcodeproj}]
kinds: {app: {may_depend_on: [app, core]}, core: {may_depend_on: [core]}}
assign: [{type: executable, kind: app}, {kind: core}]
