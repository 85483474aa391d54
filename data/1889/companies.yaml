company_defaults:
  shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

companies:
  AR: {name: Awa Railroad, color: "#3f4a54", home: K8, tokens: [0, 40]}
  IR: {name: Iyo Railway, color: "#d9412e", home: E2, tokens: [0, 40]}
  SR: {name: Sanuki Railway, color: "#3f9142", home: I2, tokens: [0, 40]}
  KO: {name: Takamatsu & Kotohira Electric Railway, color: "#b5338a", home: K4, tokens: [0, 40]}
  TR: {name: Tosa Electric Railway, color: "#12998f", home: F9, tokens: [0, 40, 40]}
  KU: {name: Tosa Kuroshio Railway, color: "#1f6fb8", home: C10, tokens: [0]}
  UR: {name: Uwajima Railway, color: "#7a5548", home: B7, tokens: [0, 40, 40]}
