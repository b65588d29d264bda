# Between them, these CRDs use every feature of a structural schema.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets, shortNames: [wd] }
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns: [{ name: Size, type: integer, jsonPath: .spec.size }]
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas }
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            metadata: { type: object, properties: { name: { type: string, maxLength: 30 } } }
            status: { type: object, properties: { replicas: { type: integer, minimum: 1 } } }
            spec:
              type: object
              required: [size, mode]
              properties:
                size: { type: integer, format: int32, minimum: 1, maximum: 10 }
                replicas: { type: integer }
                step: { type: integer, multipleOf: 5, maximum: 100, exclusiveMaximum: true }
                ratio: { type: number, minimum: 0, exclusiveMinimum: true, maximum: 2.5 }
                mode: { type: string, enum: [Fast, Slow], default: Slow }
                level: { type: integer, enum: [1, 2, 3] }
                note: { type: string, nullable: true, minLength: 2, maxLength: 5 }
                code: { type: string, pattern: '(?i)^[[:alpha:]]{2}\-\d+$' }
                enabled: { type: boolean, default: true }
                port:
                  {
                    x-kubernetes-int-or-string: true,
                    anyOf: [{ type: integer }, { type: string }],
                    pattern: "^[a-z]+$",
                  }
                tags:
                  {
                    type: array,
                    minItems: 1,
                    maxItems: 3,
                    x-kubernetes-list-type: set,
                    items: { type: string, maxLength: 4 },
                  }
                steps:
                  {
                    type: array,
                    items:
                      {
                        type: object,
                        required: [run],
                        properties:
                          { run: { type: string, minLength: 1 }, tries: { type: integer, default: 1, maximum: 3 } },
                      },
                  }
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [port, protocol]
                  items:
                    type: object
                    required: [port]
                    properties:
                      port: { type: integer, minimum: 1 }
                      protocol: { type: string, default: TCP, enum: [TCP, UDP] }
                      name: { type: string, maxLength: 4 }
                limits:
                  {
                    type: object,
                    minProperties: 1,
                    maxProperties: 2,
                    additionalProperties: { type: integer, minimum: 0 },
                  }
                weights: { type: object, additionalProperties: { type: integer, default: 1 } }
                selector:
                  { type: object, x-kubernetes-map-type: atomic, properties: { app: { type: string, minLength: 2 } } }
                retry:
                  {
                    type: object,
                    default: {},
                    properties: { count: { type: integer, default: 3, maximum: 5 }, wait: { type: string } },
                  }
                tls:
                  {
                    type: object,
                    required: [secret],
                    properties: { secret: { type: string }, port: { type: integer, default: 443 } },
                  }
                resources: { type: object, properties: { cpu: { type: string } } }
                opaque: { type: object }
                anything: { x-kubernetes-preserve-unknown-fields: true }
                values:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: { known: { type: object, properties: { count: { type: integer, maximum: 3 } } } }
                template:
                  { type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true }
                source:
                  type: object
                  properties: { git: { type: string }, oci: { type: string }, tag: { type: string } }
                  oneOf: [{ required: [git] }, { required: [oci] }]
                  not: { required: [git, tag] }
                window:
                  type: object
                  properties: { from: { type: integer }, to: { type: integer } }
                  anyOf: [{ required: [from], properties: { from: { minimum: 1 } } }, { required: [to] }]
                  allOf: [{ properties: { to: { maximum: 24 } } }]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: formats.shop.example.com }
spec:
  group: shop.example.com
  scope: Cluster
  names: { kind: Format, plural: formats }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                byte: { type: string, format: byte }
                cidr: { type: string, format: cidr }
                date: { type: string, format: date }
                time: { type: string, format: date-time }
                duration: { type: string, format: duration }
                email: { type: string, format: email }
                hostname: { type: string, format: hostname }
                ipv4: { type: string, format: ipv4 }
                ipv6: { type: string, format: ipv6 }
                mac: { type: string, format: mac }
                uri: { type: string, format: uri }
                uuid: { type: string, format: uuid }
                uuid4: { type: string, format: uuid4 }
                isbn: { type: string, format: isbn }
                ssn: { type: string, format: ssn }
                hexcolor: { type: string, format: hexcolor }
                rgbcolor: { type: string, format: rgbcolor }
                objectId: { type: string, format: bsonobjectid }
                shortName: { type: string, format: k8s-short-name }
                longName: { type: string, format: k8s-long-name }
                unchecked: { type: string, format: uri-reference }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: gadgets.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Gadget, plural: gadgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations:
            - { rule: "!has(self.spec.owner) || self.metadata.name.startsWith(self.spec.owner)", message: wrong owner }
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - {
                    rule: self.min <= self.max,
                    messageExpression: "'min is above %d'.format([self.max])",
                    fieldPath: .min,
                  }
                - { rule: "!has(self.__namespace__) || self.__namespace__ != ''", reason: FieldValueRequired }
                - {
                    rule: "self.?max__dash__size.orValue(1) > 0",
                    reason: FieldValueForbidden,
                    fieldPath: "['max-size']",
                  }
                - { rule: "has(self.zone) == has(oldSelf.zone)", message: zone cannot be added or removed }
              properties:
                owner: { type: string, maxLength: 20 }
                min: { type: integer }
                max: { type: integer, default: 10 }
                namespace: { type: string }
                max-size: { type: integer }
                zone: { type: string, nullable: true }
                class:
                  {
                    type: string,
                    default: b,
                    x-kubernetes-validations: [{ rule: self == oldSelf, message: class is immutable }],
                  }
                size:
                  {
                    type: integer,
                    x-kubernetes-validations:
                      [{ rule: "oldSelf.hasValue() ? self >= oldSelf.value() : self < 10", optionalOldSelf: true }],
                  }
                ratio: { type: number, x-kubernetes-validations: [{ rule: self * 2.0 < 5.0 }] }
                timeout:
                  { type: string, format: duration, x-kubernetes-validations: [{ rule: self <= duration('36h') }] }
                interval:
                  {
                    type: string,
                    maxLength: 40,
                    x-kubernetes-validations: [{ rule: duration(self) >= duration('1m') }],
                  }
                expires:
                  { type: string, format: date-time, x-kubernetes-validations: [{ rule: self.getFullYear() >= 2024 }] }
                key:
                  { type: string, format: byte, maxLength: 40, x-kubernetes-validations: [{ rule: size(self) >= 3 }] }
                surge:
                  {
                    x-kubernetes-int-or-string: true,
                    x-kubernetes-validations: [{ rule: "type(self) == string ? self.endsWith('%') : self < 5" }],
                  }
                memory:
                  {
                    type: string,
                    maxLength: 40,
                    x-kubernetes-validations:
                      [{ rule: "isQuantity(self) && quantity(self).isLessThan(quantity('2Gi'))" }],
                  }
                url:
                  {
                    type: string,
                    maxLength: 60,
                    x-kubernetes-validations: [{ rule: "isURL(self) && url(self).getScheme() == 'https'" }],
                  }
                address:
                  {
                    type: string,
                    maxLength: 60,
                    x-kubernetes-validations: [{ rule: "ip.isCanonical(self) && ip(self).isGlobalUnicast()" }],
                  }
                network:
                  {
                    type: string,
                    maxLength: 60,
                    x-kubernetes-validations: [{ rule: "cidr('10.0.0.0/8').containsCIDR(self)" }],
                  }
                host:
                  {
                    type: string,
                    maxLength: 60,
                    x-kubernetes-validations: [{ rule: "!format.dns1123Label().validate(self).hasValue()" }],
                  }
                zones:
                  {
                    type: array,
                    maxItems: 5,
                    x-kubernetes-list-type: set,
                    items: { type: string, maxLength: 9 },
                    x-kubernetes-validations: [{ rule: self == oldSelf }],
                  }
                hosts:
                  type: array
                  maxItems: 5
                  x-kubernetes-validations:
                    [{ rule: "self.all(a, self.exists_one(b, a == b))" }, { rule: "self[0] != 'x'" }]
                  items:
                    {
                      type: string,
                      maxLength: 20,
                      x-kubernetes-validations: [{ rule: 'self.matches(r"""^[a-z.]+$""")' }],
                    }
                labels:
                  type: object
                  maxProperties: 5
                  x-kubernetes-validations: [{ rule: "self.all(key, key.size() < 5)" }]
                  additionalProperties:
                    { type: string, maxLength: 9, x-kubernetes-validations: [{ rule: self == oldSelf }] }
                disks:
                  type: array
                  maxItems: 5
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-validations: [{ rule: "oldSelf.all(old, self.exists(disk, disk.name == old.name))" }]
                  items:
                    type: object
                    required: [name]
                    x-kubernetes-validations: [{ rule: "!has(self.size) || self.size < 100" }]
                    properties:
                      name: { type: string, maxLength: 9 }
                      size: { type: integer, x-kubernetes-validations: [{ rule: self >= oldSelf }] }
                backup:
                  type: object
                  x-kubernetes-validations: [{ rule: self == oldSelf }]
                  properties: { target: { type: string, maxLength: 9 }, keep: { type: integer, default: 7 } }
