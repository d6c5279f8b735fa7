lilt_module()
