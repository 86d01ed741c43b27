extends:
  - recommended-strict
telemetry: 'off'
rules:
  # The owner has chosen no licence.
  info-license: 'off'
  info-license-strict: 'off'
