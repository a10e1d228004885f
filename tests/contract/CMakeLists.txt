target_compile_definitions(test-contract PRIVATE RIMANDO_HAS_TORCH=$<BOOL:${TORCH_FOUND}>)
