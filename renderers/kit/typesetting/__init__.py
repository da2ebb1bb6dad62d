"""Setting text in any script: clusters, runs, and the fonts that ours fall back on."""
