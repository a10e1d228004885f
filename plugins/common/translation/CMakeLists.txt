rimando_add_common(translation program.cpp LINK rimando-common-formats rimando-common-jobs ICU::uc)
