includes: [common]
