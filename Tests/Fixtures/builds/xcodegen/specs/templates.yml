targetTemplates:
  Framework: {type: framework, platform: iOS}
  Feature:
    templates: [Framework]
    sources: ["../${team}/${target_name}"]
    dependencies:
      - target: Kits/Log
