"""Downloads a SmolLM2 model and writes it as GGUF: python local-model-gguf.py REPOSITORY OUT.gguf

The converter of llama.cpp needs PyTorch, and conda-forge's package leaves it out. This one knows a single layout:
Llama weights in bfloat16, with SmolLM's byte-pair tokenizer.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import safetensors
from huggingface_hub import hf_hub_download


def write_shape(writer, config):
    heads = config["num_attention_heads"]
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def write_tokenizer(writer, config, tokenizer, chat_template):
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat_template)


def interleaved(weights, heads):
    """Hugging Face keeps the two halves of each rotary pair apart, and llama.cpp wants them side by side."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def write_weights(writer, config, path):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in sorted(safetensors.deserialize(path.read_bytes())):
        if tensor["dtype"] != "BF16":
            sys.exit(f"{name} is {tensor['dtype']}, and only BF16 is converted.")
        # NumPy has no bfloat16, so the values are moved as bits.
        bits = np.frombuffer(tensor["data"], np.uint16).reshape(tensor["shape"])
        if name.endswith("q_proj.weight"):
            bits = interleaved(bits, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            bits = interleaved(bits, config["num_key_value_heads"])
        target = names.get_name(name, try_suffixes=(".weight",))
        if bits.ndim == 1:
            writer.add_tensor(target, (bits.astype(np.uint32) << 16).view(np.float32))
        else:
            writer.add_tensor(target, bits, raw_dtype=gguf.GGMLQuantizationType.BF16)


def main(repository, out):
    def download(name):
        return Path(hf_hub_download(repository, name))

    def read(name):
        return json.loads(download(name).read_text(encoding="utf-8"))

    config = read("config.json")
    if config["model_type"] != "llama" or "SmolLM" not in repository:
        sys.exit(f"{repository} is not a SmolLM2 model. Give the path of a GGUF file for any other.")
    writer = gguf.GGUFWriter(out, "llama")
    write_shape(writer, config)
    write_tokenizer(writer, config, read("tokenizer.json"), read("tokenizer_config.json")["chat_template"])
    write_weights(writer, config, download("model.safetensors"))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
