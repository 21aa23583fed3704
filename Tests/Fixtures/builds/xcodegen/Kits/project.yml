name: Kits
targets:
  Log: {type: framework, platform: iOS, sources: Log}
