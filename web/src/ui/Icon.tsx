export function Icon({ path, class: name = "" }: { path: string; class?: string }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
