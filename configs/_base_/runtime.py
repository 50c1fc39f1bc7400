custom_imports = dict(imports=["fcos_ext.plugin"])
default_scope = "mmdet"
runner_type = "mmdet.FCOSRunner"

val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
default_hooks = dict(
    logger=dict(type="LoggerHook", interval=50),
    checkpoint=dict(type="RunCheckpointHook"),
    data_check=dict(type="DataCheckHook"),
    progress=dict(type="ProgressHook"),
    visualization=dict(type="DetVisualizationHook"),
)
visualizer = dict(
    type="DetLocalVisualizer", name="visualizer", vis_backends=[dict(type="LocalVisBackend")]
)
log_processor = dict(type="LogProcessor", window_size=50, by_epoch=True)
env_cfg = dict(cudnn_benchmark=False, mp_cfg=dict(opencv_num_threads=0))
randomness = dict(seed=0)
load_from = None
resume = False
