# The same demo as `make run`: `docker compose up`, then open http://127.0.0.1:8080.
services:
  demo:
    build:
      context: .
      target: demo
    # The demo's passwords are public and its jobs run any command, so Serai, Nomad and the identity
    # provider listen on loopback only. The browser reaches them through the host's network, which
    # Docker Desktop offers under Settings, Resources, Network.
    network_mode: host
    init: true # collects the tasks that Nomad leaves behind
    stop_grace_period: 1m
    volumes:
      - data:/var/lib/serai

volumes:
  data:
