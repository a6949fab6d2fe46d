/** One Mermaid diagram of each kind, with much of the syntax that the kind has. */
export const DIAGRAMS = {
  flowchart: `flowchart TD
    start([Order placed]) --> stock{In stock?}
    stock -- Yes --> pack[Pack the parcel 📦]
    stock -->|No| order[/Order from<br/>the supplier/]
    order -.-> stock
    subgraph warehouse [Warehouse and shipping]
      pack ==> ship[[Ship]]
      ship --> log[(発送記録)]
    end
    ship -->|retry| ship
    ship --> done((Done)):::good
    classDef good fill:#d4edda
    style order fill:#f8d7da`,
  sequence: `sequenceDiagram
    autonumber
    actor U as Traveller
    participant A as Booking app
    participant P as Payments
    U->>+A: Book a seat
    A->>A: Check the fare
    alt card accepted
      A->>+P: Charge $42.50
      P-->>-A: Receipt
    else card declined
      P--xA: Refusal
    end
    Note over A,P: Retried once
    A-->>-U: Ticket`,
  state: `stateDiagram-v2
    [*] --> Idle
    Idle --> Sailing: depart
    state Sailing {
      [*] --> Harbour
      Harbour --> Sea: pilot leaves
    }
    Sailing --> Idle: moor
    Idle --> [*]
    note right of Idle: Crew rests`,
  class: `classDiagram
    class Vessel {
      <<abstract>>
      +String name
      +List~Deck~ decks
      +sail(int knots) bool
    }
    Vessel <|-- Ferry
    Vessel "1" *-- "1..*" Deck : has
    Ferry ..> Port : calls at
    Ferry : +int cars`,
  er: `erDiagram
    CUSTOMER ||--o{ ORDER : places
    ORDER ||..|{ LINE-ITEM : "is made of"
    CUSTOMER |o--o{ CUSTOMER : refers
    CUSTOMER {
      int id PK
      varchar(80) name "As on the card"
    }
    ORDER {
      int customer_id FK
    }`,
}

export const fenced = (source: string): string => `\`\`\`mermaid\n${source}\n\`\`\``
