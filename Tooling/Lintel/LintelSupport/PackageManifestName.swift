/// Whether SwiftPM reads a file with this name as a package's manifest.
package func isPackageManifest(_ name: String) -> Bool {
  name == "Package.swift" || (name.hasPrefix("Package@swift-") && name.hasSuffix(".swift"))
}
