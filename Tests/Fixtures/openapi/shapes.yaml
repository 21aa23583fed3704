# Each way to compose schemas, in the spelling of OpenAPI 3.1 and of 3.0.
openapi: 3.1.0
info: {title: Shapes, version: "1"}
paths:
  /ledgers/{id}/entries:
    post:
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [memo], properties: {memo: {type: string}}}
      responses:
        201:
          description: Made.
          content:
            application/xml: {schema: {type: string}}
            application/json:
              schema: {type: array, items: {type: object, properties: {line: {type: integer}}}}
        4XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: list-entries
      responses:
        "200":
          description: Found.
          content: {application/json: {schema: {properties: {count: {type: integer}}}}}
components:
  responses:
    Refused:
      description: Refused.
      content: {application/problem+json: {schema: {properties: {code: {type: string}}}}}
  schemas:
    Price:
      type: object
      required: [value]
      properties:
        value: {type: number, format: double}
        count: {type: integer, format: int64}
        state: {type: string, enum: [open, closed]}
        level: {enum: [1, 2, -3]}
    Nullables:
      type: object
      required: [old, new, choice, named, secret]
      properties:
        old: {type: string, nullable: true}
        new: {type: [integer, "null"]}
        choice: {anyOf: [{$ref: "#/components/schemas/Price"}, {type: "null"}]}
        named: {$ref: "#/components/schemas/Maybe"}
        secret: {type: string, writeOnly: true}
        list: {type: array, items: {type: [string, "null"]}}
    Maybe: {type: string, nullable: true, enum: [a, null]}
    Base: {type: object, required: [id], properties: {id: {type: string}, size: {type: number}}}
    Extended:
      allOf:
        - $ref: "#/components/schemas/Base"
        - {required: [size], properties: {size: {type: integer}, colour: {type: string}}}
    Folder:
      type: object
      properties:
        parent: {$ref: "#/components/schemas/FolderAlias"}
        children: {type: array, items: {$ref: "#/components/schemas/Folder"}}
        owner: {type: object, properties: {home: {$ref: "#/components/schemas/Folder"}}}
    FolderAlias: {$ref: "#/components/schemas/Folder"}
    Nest: {type: array, items: {$ref: "#/components/schemas/Nest"}}
    Labels:
      type: object
      properties: {name: {type: string}}
      additionalProperties: {type: number}
    Totals: {additionalProperties: {$ref: "#/components/schemas/Price"}}
    Empty: {type: object, additionalProperties: false}
    Method:
      type: object
      required: [kind]
      properties: {kind: {type: string}}
      oneOf: [{$ref: "#/components/schemas/ByCard"}, {$ref: "#/components/schemas/ByDebit"}]
      discriminator: {propertyName: kind, mapping: {card: "#/components/schemas/ByCard"}}
    ByCard:
      allOf: [{$ref: "#/components/schemas/Method"}, {required: [digits], properties: {digits: {type: string}}}]
    ByDebit:
      allOf: [{$ref: "#/components/schemas/Method"}, {properties: {iban: {type: string}}}]
    Event:
      oneOf:
        - {properties: {type: {const: opened}, at: {type: string}}}
        - {properties: {type: {const: closed}, at: {type: string}}}
    Untagged:
      oneOf:
        - {properties: {street: {type: string}}}
        - {properties: {box: {type: integer}, street: {type: string}}}
        - {type: number}
        - {type: array, items: {$ref: "#/components/schemas/Untagged"}}
    Outcome:
      oneOf:
        - {title: approved, properties: {ok: {enum: [true]}, message: {type: string}}}
        - {title: declined, properties: {ok: {enum: [false]}, message: {type: string}}}
    Versioned:
      oneOf:
        - {title: first, properties: {v: {const: 1}}}
        - {title: second, properties: {v: {const: 2}}}
    Wrapped:
      oneOf:
        - {properties: {data: {properties: {amount: {type: number}}}}}
        - {properties: {data: {properties: {id: {type: string}}}}}
    Delivery:
      oneOf: [{$ref: "#/components/schemas/Parcel"}, {$ref: "#/components/schemas/Contact"}]
      discriminator: {propertyName: by, mapping: {post: ./models/parcel.json}}
    Wire: {required: [iban], properties: {iban: {type: string}}}
    Cheque: {required: [serial], properties: {serial: {type: integer}}}
    Way:
      oneOf: [{$ref: "#/components/schemas/Wire"}, {$ref: "#/components/schemas/Cheque"}]
      discriminator: {propertyName: via, mapping: {wire: Wire, sepa: Wire, cheque: "#/components/schemas/Cheque"}}
    OnlyWay: {oneOf: [{$ref: "#/components/schemas/Wire"}], discriminator: {propertyName: via}}
    DatedWay:
      oneOf:
        - allOf: [{$ref: "#/components/schemas/Wire"}, {properties: {day: {type: string}}}]
        - {$ref: "#/components/schemas/Cheque"}
      discriminator: {propertyName: via, mapping: {wire: "#/components/schemas/Wire"}}
    Debit: {required: [via], properties: {via: {type: string}, limit: {type: integer}}}
    Credit: {required: [via], properties: {via: {type: string}, limit: {type: integer}}}
    AnyCard:
      oneOf: [{$ref: "#/components/schemas/Debit"}, {$ref: "#/components/schemas/Credit"}]
      discriminator: {propertyName: via}
    AnyWay:
      oneOf: [{$ref: "#/components/schemas/AnyCard"}, {$ref: "#/components/schemas/Wire"}]
      discriminator: {propertyName: via}
    CardOrDebit: {oneOf: [{$ref: "#/components/schemas/AnyCard"}, {$ref: "#/components/schemas/Debit"}]}
    Party: {required: [role], properties: {role: {type: string}}, discriminator: {propertyName: role}}
    Payer: {allOf: [{$ref: "#/components/schemas/Party"}, {properties: {name: {type: string}}}]}
    Payee: {allOf: [{$ref: "#/components/schemas/Party"}, {properties: {name: {type: string}}}]}
    Side: {oneOf: [{$ref: "#/components/schemas/Payer"}, {$ref: "#/components/schemas/Payee"}]}
    Rates: {additionalProperties: {type: number}}
    FullFolder:
      allOf: [{$ref: "#/components/schemas/Folder"}, {required: [children]}]
    Shared:
      properties: {id: {type: string}}
      oneOf: [{properties: {left: {type: string}}}, {properties: {right: {type: string}}}]
    Contact:
      anyOf: [{properties: {phone: {type: string}}}, {properties: {email: {type: string}}}]
    Borrowed: {properties: {$ref: "#/components/schemas/Base/properties"}}
    Size: {oneOf: [{const: small}, {const: large}]}
    Parcel: {$ref: models/parcel.json}
    Unmodelled:
      properties:
        several: {type: [string, integer]}
        remote: {$ref: "https://example.com/schemas.json#/Thing"}
        pair: {type: array, prefixItems: [{type: string}, {type: integer}]}
