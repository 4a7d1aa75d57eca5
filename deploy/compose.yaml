name: hanoi

# Docker keeps a log for ever unless it is told otherwise.
x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: '5' }

x-replica: &replica
  build: ..
  environment:
    TRUST_PROXY: 172.28.0.10
    BASE_PATH: ${BASE_PATH:-}
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  mem_limit: 1g
  logging: *logging
  restart: unless-stopped

# The addresses are fixed: nginx looks the replicas up only once, and they trust only nginx.
services:
  replica-1:
    <<: *replica
    networks: { default: { ipv4_address: 172.28.0.11 } }

  replica-2:
    <<: *replica
    networks: { default: { ipv4_address: 172.28.0.12 } }

  proxy:
    image: nginx:stable-alpine
    # Docker's own proxy relays IPv6 visitors from one address, so they all count as one client.
    ports: ['8080:8080']
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']
    networks: { default: { ipv4_address: 172.28.0.10 } }
    logging: *logging
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
