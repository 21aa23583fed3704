import BankKernel

/// Who the applicant says they are.
struct Identity: SelfRedacting, Equatable {
  let name: String
  let birthDate: Day
  /// An ISO 3166 code of two letters.
  let country: String
  let documentNumber: String
}
