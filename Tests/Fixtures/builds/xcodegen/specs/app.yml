targets:
  App:
    type: application
    platform: iOS
    sources: [Replaced]
    dependencies:
      - target: Cards
      - package: Plots
