# Names and texts that Swift would refuse, or would take for something else.
openapi: 3.0.3
info: {title: Names, version: "1"}
paths: {}
components:
  schemas:
    Type: {properties: {type: {enum: [a]}, protocol: {enum: [b]}}}
    Protocol: {type: string}
    Error: {properties: {error: {$ref: "#/components/schemas/Error"}}}
    Data: {properties: {data: {properties: {data: {enum: [x]}}}}}
    Date: {type: string, format: date}
    String: {properties: {string: {type: string}}, additionalProperties: true}
    Decimal: {properties: {decimal: {type: number}}}
    Int: {enum: [1]}
    Bool: {type: boolean}
    Optional: {type: array, items: {type: string, nullable: true}}
    Array: {type: object}
    Set: {oneOf: [{type: string}, {$ref: "#/components/schemas/account"}]}
    Codable: {type: string}
    Decoder: {type: string}
    Encoder: {type: string}
    CodingKey: {type: string}
    CodingKeys: {type: string}
    Sendable: {type: string}
    Equatable: {type: string}
    Value: {type: string}
    Key: {type: string}
    JSONValue: {type: string}
    Swift: {type: string}
    Foundation: {type: string}
    Self: {type: string}
    Any: {type: string}
    class: {type: string}
    some: {type: string}
    2fa: {type: string}
    bank-note: {type: string}
    BankNote: {type: integer}
    bank.note: {type: boolean}
    Größe: {type: number}
    "": {type: string}
    account:
      required: [account]
      properties:
        account: {allOf: [{$ref: "#/components/schemas/account"}], nullable: true}
        container: {type: string}
        decoder: {type: string}
    Awkward:
      description: "Ends here */ \r let leaked = 1 \u2028 let other = 2 \0 <#placeholder#>\n#error(\"no\")"
      additionalProperties: true
      properties:
        self: {type: string}
        Self: {type: string}
        init: {type: string}
        in: {type: string}
        inout: {type: string}
        default: {type: string}
        Type: {type: string}
        description: {type: string}
        stringValue: {type: string}
        intValue: {type: string}
        rawValue: {type: string}
        hashValue: {type: string}
        encode: {type: string}
        additionalProperties: {type: string}
        none: {type: string}
        null: {type: string}
        first_name: {type: string}
        firstName: {type: string}
        FirstName: {type: string}
        3ds: {enum: [x]}
        名前: {enum: [y]}
        _: {type: string}
        "": {type: string}
        "$ref": {type: string}
        "a\"b\\(c)\n": {type: string}
        status:
          description: “Quoted” text
          type: string
          enum: ["", self, default, none, "+1", "-1", "1", A_B, a-b, "<", ">", allCases, "\"\\(x)", true, Type]
    Plain:
      properties: {in: {type: string}, default: {type: string}, stringValue: {type: string}}
