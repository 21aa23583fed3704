#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The colour spaces of CSS Color 4, each with its conversion to sRGB.
enum ColorSpace: String {
  case srgb, hsl, hwb, lab, lch, oklab, oklch, rec2020
  case linearSRGB = "srgb-linear"
  case displayP3 = "display-p3"
  case adobeRGB = "a98-rgb"
  case proPhotoRGB = "prophoto-rgb"
  case xyzD65 = "xyz-d65"
  case xyzD50 = "xyz-d50"

  /// What a component measures.
  enum Unit {
    case degrees, fraction, percent
    /// A distance from grey, with the value that 100% stands for.
    case chroma(Double)

    var full: Double {
      switch self {
      case .degrees: 360
      case .fraction: 1
      case .percent: 100
      case .chroma(let full): full
      }
    }
  }

  init?(name: String) {
    let aliases = ["rgb": "srgb", "rgba": "srgb", "hsla": "hsl", "xyz": "xyz-d65"]
    self.init(rawValue: aliases[name] ?? name)
  }

  var units: [Unit] {
    switch self {
    case .hsl, .hwb: [.degrees, .percent, .percent]
    case .lab: [.percent, .chroma(125), .chroma(125)]
    case .lch: [.percent, .chroma(150), .degrees]
    case .oklab: [.fraction, .chroma(0.4), .chroma(0.4)]
    case .oklch: [.fraction, .chroma(0.4), .degrees]
    default: [.fraction, .fraction, .fraction]
    }
  }

  /// A browser would clamp a component that is out of range. In a token it is more likely a slip, such as 62 for 62%.
  func allows(_ components: [Double]) -> Bool {
    zip(components, units).allSatisfy { component, unit in
      switch unit {
      case .degrees: true
      case .chroma(let full): abs(component) <= 2 * full
      case .fraction where self == .xyzD65 || self == .xyzD50: (0...1.1).contains(component)
      case .fraction, .percent: (0...unit.full).contains(component)
      }
    }
  }

  /// Red, green and blue. One is below 0 or above 1 for a colour that sRGB cannot show.
  func sRGB(of components: [Double]) -> [Double] {
    let (first, second, third) = (components[0], components[1], components[2])
    switch self {
    case .srgb:
      return components
    case .hsl:
      let lightness = third / 100
      let chroma = second / 100 * (1 - abs(2 * lightness - 1))
      return Self.pureColor(hue: first).map { lightness + ($0 - 0.5) * chroma }
    case .hwb:
      let total = max(second + third, 100)
      let (white, black) = (second / total, third / total)
      return Self.pureColor(hue: first).map { white + $0 * (1 - white - black) }
    case .lch, .oklch:
      let angle = third.remainder(dividingBy: 360) * .pi / 180
      let rectangular: ColorSpace = self == .lch ? .lab : .oklab
      return rectangular.sRGB(of: [first, second * cos(angle), second * sin(angle)])
    case .lab:
      return ColorSpace.xyzD50.sRGB(of: Self.xyz(lightness: first, a: second, b: third))
    default:
      return Self.product(matrix, linearLight(of: components)).map(Self.gammaEncoded)
    }
  }

  /// The light that a level of sRGB or Display P3 stands for.
  static func gammaDecoded(_ level: Double) -> Double {
    level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4)
  }

  private static func gammaEncoded(_ light: Double) -> Double {
    light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
  }

  /// The most saturated colour of a hue. Each channel falls with the distance from its own hue.
  private static func pureColor(hue: Double) -> [Double] {
    [0, 120, 240].map { (own: Double) in
      let distance = abs((hue - own).remainder(dividingBy: 360))
      return min(max(2 - distance / 60, 0), 1)
    }
  }

  private static func xyz(lightness: Double, a: Double, b: Double) -> [Double] {
    let y: Double = (lightness + 16) / 116
    let roots: [Double] = [y + a / 500, y, y - b / 200]
    let white: [Double] = [0.964296, 1, 0.825105]
    return zip(roots.map(cubed), white).map(*)
  }

  /// Near black, Lab follows a straight line in place of the cube.
  private static func cubed(_ root: Double) -> Double {
    let threshold: Double = 6 / 29
    let slope: Double = 108 / 841
    let offset: Double = 4 / 29
    return root > threshold ? pow(root, 3) : slope * (root - offset)
  }

  private func linearLight(of components: [Double]) -> [Double] {
    switch self {
    case .displayP3: components.map(Self.gammaDecoded)
    case .adobeRGB: components.map { pow($0, 563 / 256) }
    case .proPhotoRGB: components.map { $0 <= 1 / 32 ? $0 / 16 : pow($0, 1.8) }
    case .rec2020: components.map { pow($0, 2.4) }
    case .oklab: Self.product(Self.oklabToCones, components).map { pow($0, 3) }
    default: components
    }
  }

  private static let oklabToCones: [[Double]] = [
    [1, 0.39633778, 0.21580376],
    [1, -0.10556135, -0.06385417],
    [1, -0.08948418, -1.29148555],
  ]

  /// From this space's linear light to that of sRGB.
  private var matrix: [[Double]] {
    switch self {
    case .displayP3:
      [[1.224940, -0.224940, 0], [-0.042057, 1.042057, 0], [-0.019638, -0.078636, 1.098274]]
    case .adobeRGB:
      [[1.398356, -0.398356, 0], [0, 1, 0], [0, -0.042929, 1.042929]]
    case .proPhotoRGB:
      [[2.034368, -0.727634, -0.306733], [-0.228827, 1.231753, -0.002927], [-0.008558, -0.153268, 1.161827]]
    case .rec2020:
      [[1.660491, -0.587641, -0.072850], [-0.124550, 1.132900, -0.008349], [-0.018151, -0.100579, 1.118730]]
    case .xyzD65:
      [[3.240970, -1.537383, -0.498611], [-0.969244, 1.875968, 0.041555], [0.055630, -0.203977, 1.056972]]
    case .xyzD50:
      [[3.134136, -1.617386, -0.490662], [-0.978795, 1.916254, 0.033443], [0.071955, -0.228977, 1.405386]]
    case .oklab:
      [[4.076742, -3.307712, 0.230970], [-1.268438, 2.609757, -0.341319], [-0.004196, -0.703419, 1.707615]]
    default:
      [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    }
  }

  private static func product(_ matrix: [[Double]], _ vector: [Double]) -> [Double] {
    matrix.map { row in zip(row, vector).map(*).reduce(0, +) }
  }
}
