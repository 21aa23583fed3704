import COpenSSL
import CoreCryptography
import Foundation
import Primitives

/// A P-256 private key, which signs tokens and its own certificate.
public final class SigningKey: @unchecked Sendable {  // OpenSSL's keys may be read from many threads.
  private let key: OpaquePointer

  public init() throws(CryptoFailure) {
    OpenSSLLibrary.start()
    guard let key = shim_new_p256_key() else { throw CryptoFailure() }
    self.key = key
  }

  public init(pem: Secret) throws(CryptoFailure) {
    OpenSSLLibrary.start()
    let stream = BIO_new(BIO_s_mem())
    defer { BIO_free(stream) }
    BIO_puts(stream, pem.exposed)
    guard let key = PEM_read_bio_PrivateKey(stream, nil, nil, nil) else { throw CryptoFailure() }
    self.key = key
  }

  deinit { EVP_PKEY_free(key) }

  public var pem: Secret {
    let bytes = Self.bytesWritten { PEM_write_bio_PrivateKey($0, key, nil, nil, 0, nil, nil) }
    return Secret(bytes.text)
  }

  /// The SHA-256 of its public key, as a client pins it.
  public var pin: String { Digest.sha256(publicKey).base64EncodedString() }

  public var webKey: WebKey {
    let x = coordinate(named: OSSL_PKEY_PARAM_EC_PUB_X)
    let y = coordinate(named: OSSL_PKEY_PARAM_EC_PUB_Y)
    return WebKey(.p256(x: x, y: y))
  }

  /// An ES256 signature: two numbers of 32 bytes.
  func sign(_ message: Data) throws(CryptoFailure) -> Data {
    let context = EVP_MD_CTX_new()
    defer { EVP_MD_CTX_free(context) }
    var der = [UInt8](repeating: 0, count: Int(EVP_PKEY_get_size(key)))
    var count = der.count
    guard EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key) == 1,
      EVP_DigestSign(context, &der, &count, [UInt8](message), message.count) == 1
    else { throw CryptoFailure() }
    der.removeLast(der.count - count)
    guard let raw = ECDSASignature.raw(fromDER: der) else { throw CryptoFailure() }
    return raw
  }

  /// A self-signed certificate for 127.0.0.1 and localhost, in PEM. It is good for 800 days and for server
  /// authentication, since Apple's systems trust none that lasts over 825 or lacks that usage.
  public func loopbackCertificate(named name: String) throws(CryptoFailure) -> String {
    guard let certificate = X509_new() else { throw CryptoFailure() }
    let hosts = "IP:127.0.0.1,DNS:localhost"
    let names = X509V3_EXT_conf_nid(nil, nil, NID_subject_alt_name, hosts)
    let usage = X509V3_EXT_conf_nid(nil, nil, NID_ext_key_usage, "serverAuth")
    defer {
      X509_EXTENSION_free(names)
      X509_EXTENSION_free(usage)
      X509_free(certificate)
    }
    let subject = X509_get_subject_name(certificate)
    let day = Int(TimeInterval.days(1))
    X509_gmtime_adj(X509_getm_notBefore(certificate), -day)
    X509_gmtime_adj(X509_getm_notAfter(certificate), 800 * day)
    guard X509_set_version(certificate, 2) == 1,
      ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1,
      X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_UTF8, name, -1, -1, 0) == 1,
      X509_set_issuer_name(certificate, subject) == 1,
      X509_set_pubkey(certificate, key) == 1,
      X509_add_ext(certificate, names, -1) == 1,
      X509_add_ext(certificate, usage, -1) == 1,
      X509_sign(certificate, key, EVP_sha256()) > 0
    else { throw CryptoFailure() }
    return Self.bytesWritten { PEM_write_bio_X509($0, certificate) }.text
  }

  private var publicKey: Data { Self.bytesWritten { i2d_PUBKEY_bio($0, key) } }

  private func coordinate(named name: String) -> Data {
    var number: OpaquePointer?
    EVP_PKEY_get_bn_param(key, name, &number)
    defer { BN_free(number) }
    return BigNumber.p256Bytes(of: number) ?? Data()
  }

  private static func bytesWritten(_ write: (OpaquePointer?) -> Int32) -> Data {
    let stream = BIO_new(BIO_s_mem())
    defer { BIO_free(stream) }
    guard write(stream) == 1 else { return Data() }
    var bytes = [UInt8](repeating: 0, count: BIO_ctrl_pending(stream))
    BIO_read(stream, &bytes, Int32(bytes.count))
    return Data(bytes)
  }
}
