telemetry: off
extends: [recommended-strict]
apis:
  umpire:
    root: openapi/openapi.json
rules:
  # The package has no licence to name.
  info-license: off
  info-license-strict: off
