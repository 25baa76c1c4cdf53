packages:
  - packages/*
# The private packages name each other by version, since npm, which builds a git install, knows no "workspace:".
linkWorkspacePackages: true
autoInstallPeers: false
savePrefix: ""
allowBuilds:
  core-js: false
  msgpackr-extract: false
minimumReleaseAgeExclude:
  - "@types/node@26.6.13"
  - hyparquet@1.35.6
permissions:
  tsdown:
    skills: false
