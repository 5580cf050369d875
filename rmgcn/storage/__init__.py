"""The model folder: a JSON manifest that names safetensors weights and Parquet tables."""
