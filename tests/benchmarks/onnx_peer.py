"""A bare transformer in ONNX Runtime, with int8 weights, as a yardstick.

export MODEL FILE                      writes it, with ONNX Runtime's fusions and dynamic quantisation
time MODEL FILE TEXT THREADS SEGMENT   prints the seconds of a forward pass
"""

import sys
import tempfile
import time
from pathlib import Path

import onnx  # type: ignore[import-not-found, unused-ignore]
import onnxruntime  # type: ignore[import-not-found, import-untyped, unused-ignore]
import torch  # type: ignore[import-not-found, unused-ignore]
import transformers  # type: ignore[import-not-found, unused-ignore]
from onnxruntime import quantization
from onnxruntime.transformers import (  # type: ignore[import-not-found, import-untyped, unused-ignore]
    optimizer,
)
from transformers_peer import batches_of


def export(model: str, file: str) -> None:
    network = transformers.AutoModel.from_pretrained(
        model, add_pooling_layer=False, attn_implementation="eager"
    )
    ids = torch.full((1, 8), 5)
    axes = {0: "batch", 1: "pieces"}
    with tempfile.TemporaryDirectory(dir=Path(file).parent) as scratch:
        plain, fused, rounded = (f"{scratch}/{name}.onnx" for name in ("plain", "fused", "int8"))
        torch.onnx.export(
            network.eval(),
            (ids, torch.ones_like(ids)),
            plain,
            input_names=["ids", "mask"],
            output_names=["states"],
            dynamic_axes={"ids": axes, "mask": axes, "states": axes},
            opset_version=17,
            dynamo=False,
        )
        shape = network.config
        graph = optimizer.optimize_model(
            plain, "bert", shape.num_attention_heads, shape.hidden_size, opt_level=0
        )
        print("Fused:", graph.get_fused_operator_statistics(), file=sys.stderr)
        graph.save_model_to_file(fused, use_external_data_format=True)
        quantization.quantize_dynamic(
            fused, rounded, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT}
        )
        Path(rounded).rename(file)


def time_forward(model: str, file: str, text: str, threads: str, segment: str) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(threads)
    session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
    batches = [
        {"ids": ids.numpy(), "mask": torch.ones_like(ids).numpy()}
        for ids in batches_of(model, text, int(segment), 1)
    ]
    session.run(None, batches[-1])
    start = time.perf_counter()
    for batch in batches:
        session.run(None, batch)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    match sys.argv[1:]:
        case ["export", *arguments]:
            export(*arguments)
        case ["time", *arguments]:
            time_forward(*arguments)
        case _:
            sys.exit(__doc__)
