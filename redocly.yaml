extends: [recommended-strict]
telemetry: 'off'
rules:
  # The package states no licence, and the stream's success is a 101.
  info-license: 'off'
  operation-2xx-response: 'off'
